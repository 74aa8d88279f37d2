import { ROW_LISTS } from "../../../schema/imports/views.ts";
import type { FeatureExpectations } from "../expectations.ts";
import { ADMINS, LEADERS } from "../viewers.ts";

export const expectations: FeatureExpectations = async ({ round }, { make, clock }) => {
  const { id } = await make.insert("private.imports", {
    ...{ id: crypto.randomUUID(), name: "roster.csv", yearId: round.yearId, status: "undone" },
    ...{ settings: {}, total: 0, at: new Date(clock.now) },
    counts: Object.fromEntries(ROW_LISTS.map((list) => [list, 0])),
  });
  const admins = (rest: string) => ({ to: ADMINS, othersGet: 404, path: `/api/v1/imports/${id}${rest}` });
  return {
    operations: { "guardian.verify": LEADERS },
    routes: {
      // An admin gets as far as being told that the body is no form.
      "POST /api/v1/import-files": { to: ADMINS, status: 400, othersGet: 404 },
      "GET /api/v1/imports": { to: ADMINS, othersGet: 404 },
      "GET /api/v1/imports/:id": admins(""),
      "GET /api/v1/imports/:id/rows": admins("/rows?list=new"),
      "POST /api/v1/imports/:id/faulty-rows": admins("/faulty-rows"),
      "POST /api/v1/imports/:id/start": admins("/start"),
      "POST /api/v1/imports/:id/undo": admins("/undo"),
    },
  };
};
