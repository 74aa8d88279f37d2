import * as z from "zod";
import { auditSearch } from "../../../schema/audit/entries.ts";
import { aboutClaim } from "../../../schema/claims/operations.ts";
import { helpUse } from "../../../schema/help/inputs.ts";
import { directoryInput } from "../../../schema/people/inputs.ts";
import { applicationSearch, presenceSignal } from "../../../schema/review/inputs.ts";
import { studentSearch } from "../../../schema/students/search.ts";
import { exportRequest } from "../../../schema/transport/inputs.ts";
import { riderSearch, yearRequest } from "../../../schema/transport/rider-list.ts";
import { briefingInput } from "../../features/lottery/routes.ts";
import { followUpRequest } from "../../features/workflows/routes.ts";
import * as accounts from "../answers/accounts.ts";
import * as lists from "../answers/lists.ts";
import * as lottery from "../answers/lottery.ts";
import { csv, moment, nothing } from "../answers/parts.ts";
import * as rosters from "../answers/rosters.ts";
import * as workflows from "../answers/workflows.ts";
import type { DescribedRoutes } from "../described-route.ts";

export const STAFF_ROUTES: DescribedRoutes = {
  "POST /api/v1/applications/search": {
    who: "district.manage",
    does: "One window of applications across schools, and the total",
    body: applicationSearch,
    data: lists.applications,
  },
  "POST /api/v1/students/search": {
    who: "district.manage",
    does: "One window of students across schools, and the total",
    body: studentSearch,
    data: lists.students,
  },
  "GET /api/v1/figures/queues": { who: "district.manage", does: "How much waits in each queue", data: lists.queues },
  "POST /api/v1/presence/open": {
    who: "applications.view",
    does: "Says that a record is open",
    body: presenceSignal,
    data: z.object({ now: moment }),
  },
  "POST /api/v1/presence/close": {
    who: "user",
    does: "Says that it no longer is",
    body: presenceSignal.pick({ id: true }),
    data: nothing,
  },
  "POST /api/v1/claims/evidence": {
    who: "applications.view",
    does: "The evidence for a priority claim",
    body: aboutClaim,
    data: lists.evidence,
  },
  "POST /api/v1/lottery/briefing": {
    who: "applications.view",
    does: "A school's offers and waitlist places, once it has been briefed",
    body: briefingInput,
    data: lottery.briefing,
  },
  "POST /api/v1/workflows/follow-up": {
    who: "applications.view",
    does: "What a workflow's task asks a school to follow up",
    body: followUpRequest,
    data: workflows.followUp,
  },
  "GET /api/v1/people": {
    who: "staff.invite",
    does: "Staff and open invitations",
    query: directoryInput,
    data: accounts.directory,
  },
  "GET /api/v1/requests/:id/assignees": {
    who: "district.manage",
    does: "Who a support request can be assigned to",
    data: lists.assignees,
  },
  "POST /api/v1/help/use": {
    who: "support.ask",
    does: "Counts an opened article, or a search that found none",
    body: helpUse,
    data: nothing,
  },
  "POST /api/v1/transport/riders": {
    who: "district.manage",
    does: "One window of riders across schools, and the total",
    body: riderSearch,
    data: lists.riders,
  },
  "POST /api/v1/transport/schools": {
    who: "district.manage",
    does: "Each school's transportation totals",
    body: yearRequest,
    data: lists.transportTotals,
  },
  "POST /api/v1/transport/export": {
    who: "transport.manage",
    does: "Riders or stops as `csv`",
    body: exportRequest,
    data: csv,
  },
  "POST /api/v1/audit/search": {
    who: "district.manage",
    does: "One page of audit `entries`, and whether there are `more`",
    body: auditSearch,
    data: lists.auditPage,
  },
  "POST /api/v1/audit/export": {
    who: "district.manage",
    does: "The same entries as `csv`",
    body: auditSearch,
    data: csv,
  },
  "GET /api/v1/exports": {
    who: "district.manage",
    does: "Export profiles, with their latest exports",
    data: z.array(rosters.exportProfile),
  },
  "GET /api/v1/exports/:id/file": {
    who: "district.manage",
    does: "An export's ZIP, CSV or TSV file",
    answer: { type: "*/*" },
  },
};
