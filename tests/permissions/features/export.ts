import { profileFor } from "../../support/export.ts";
import type { FeatureExpectations } from "../expectations.ts";
import { DISTRICT_ADMINS } from "../viewers.ts";

export const expectations: FeatureExpectations = async ({ ours, round }, server) => {
  const profile = profileFor(ours.districtId, round.yearId);
  const { id, scopeId, yearId } = profile;
  const exportId = crypto.randomUUID();
  await server.make.insert("private.export_profiles", { id, scopeId, yearId, profile });
  await server.make.insert("private.exports", {
    ...{ id: exportId, profileId: id, mode: "whole", status: "ready", askedBy: "", askedAt: new Date() },
    ...{ fileName: "students.csv", file: new Uint8Array(1) },
    counts: { students: 0, added: 0, changed: 0, removed: 0 },
  });
  return {
    operations: {
      "export.save-profile": DISTRICT_ADMINS,
      "export.delete-profile": DISTRICT_ADMINS,
      "export.make": DISTRICT_ADMINS,
    },
    routes: {
      // Another district's admin may ask, and is answered about their own district.
      "GET /api/v1/exports": { to: [...DISTRICT_ADMINS, "wrongDistrict"], othersGet: 404 },
      "GET /api/v1/exports/:id/file": { to: DISTRICT_ADMINS, path: `/api/v1/exports/${exportId}/file`, othersGet: 404 },
    },
  };
};
