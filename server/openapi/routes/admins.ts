import * as z from "zod";
import { missInput } from "../../../schema/help/inputs.ts";
import { rowSearch } from "../../../schema/imports/inputs.ts";
import { errorFilter, groupInput, systemFilter } from "../../../schema/logs/inputs.ts";
import { entrySearch, planSearch, selection } from "../../../schema/rollup/inputs.ts";
import { matchesRequest } from "../../../schema/rules/inputs.ts";
import { simulationRequest } from "../../../schema/simulations/request.ts";
import { workflowInput } from "../../../schema/workflows/definition.ts";
import { lateRequest, oneRecord, pairRequest } from "../../features/intake/routes.ts";
import { auditInput } from "../../features/lottery/routes.ts";
import { demandRequest } from "../../features/rules/routes.ts";
import { builtInRequest, historyRequest } from "../../features/workflows/routes.ts";
import * as geo from "../answers/geo.ts";
import * as intake from "../answers/intake.ts";
import * as lists from "../answers/lists.ts";
import * as logs from "../answers/logs.ts";
import { csv, nothing, text } from "../answers/parts.ts";
import * as rollup from "../answers/rollup.ts";
import * as rosters from "../answers/rosters.ts";
import * as rounds from "../answers/rounds.ts";
import * as rules from "../answers/rules.ts";
import * as texts from "../answers/texts.ts";
import * as workflows from "../answers/workflows.ts";
import type { DescribedRoutes } from "../described-route.ts";

export const ADMIN_ROUTES: DescribedRoutes = {
  "POST /api/v1/intake/duplicates": {
    who: "rounds.manage",
    does: "The queue of possible duplicates",
    body: z.object({}),
    data: intake.duplicates,
  },
  "POST /api/v1/intake/pair": {
    who: "rounds.manage",
    does: "Two children, side by side",
    body: pairRequest,
    data: intake.pair,
  },
  "POST /api/v1/intake/child": {
    who: "rounds.manage",
    does: "One child's card",
    body: oneRecord,
    data: intake.childCard,
  },
  "POST /api/v1/intake/rankings": {
    who: "rounds.manage",
    does: "An application's rankings",
    body: oneRecord,
    data: intake.rankings,
  },
  "POST /api/v1/intake/late": {
    who: "rounds.manage",
    does: "The queue of late applications",
    body: lateRequest,
    data: intake.lateQueue,
  },
  "POST /api/v1/intake/readiness": {
    who: "rounds.manage",
    does: "What stands in the way of freezing a round",
    body: oneRecord,
    data: intake.readiness,
  },
  "GET /api/v1/rules/set-up": {
    who: "rounds.manage",
    does: "The years, districts, schools and programs that rules can name",
    data: rules.setUp,
  },
  "POST /api/v1/rules/matches": {
    who: "rounds.manage",
    does: "How many children a draft of the rules matches",
    body: matchesRequest,
    data: rules.matches,
  },
  "POST /api/v1/rules/demand": {
    who: "rounds.manage",
    does: "A round's demand, open claims and faults",
    body: demandRequest,
    data: rules.demand,
  },
  "POST /api/v1/simulations": {
    who: "rounds.manage",
    does: "Runs practice draws, and streams their progress and figures",
    body: simulationRequest,
    answer: { type: "application/x-ndjson" },
  },
  "POST /api/v1/lottery/audit-file": {
    who: "rounds.manage",
    does: "The audit file of a run that has results",
    body: auditInput,
    answer: { type: "application/octet-stream" },
  },
  "POST /api/v1/overrides/export": { who: "rounds.manage", does: "The approved overrides as `csv`", data: csv },
  "POST /api/v1/rollup/simulate": {
    who: "rounds.manage",
    does: "Counts by outcome and reason, and each program's seats afterwards",
    body: selection,
    data: rollup.forecast,
  },
  "POST /api/v1/rollup/students": {
    who: "rounds.manage",
    does: "Each student, with what has or would become of them",
    body: planSearch,
    data: rollup.plan,
  },
  "POST /api/v1/rollup/entries": {
    who: "rounds.manage",
    does: "What a run did, or a queue of Manual Review",
    body: entrySearch,
    data: rollup.entries,
  },
  "GET /api/v1/academic-years/application-counts": {
    who: "system.manage",
    does: "The number of applications by year",
    data: rounds.applicationCounts,
  },
  "GET /api/v1/imports": { who: "system.manage", does: "The latest imports", data: z.array(rosters.importSummary) },
  "GET /api/v1/imports/:id": {
    who: "system.manage",
    does: "An import's summary and progress",
    data: rosters.importSummary,
  },
  "GET /api/v1/imports/:id/rows": {
    who: "system.manage",
    does: "One page of one list of its rows",
    query: rowSearch,
    data: rosters.importRows,
  },
  "POST /api/v1/imports/:id/faulty-rows": { who: "system.manage", does: "Its faulty rows as CSV text", data: text },
  "POST /api/v1/imports/:id/start": {
    who: "system.manage",
    does: "Starts a previewed import",
    data: rosters.importSummary,
  },
  "POST /api/v1/imports/:id/undo": {
    who: "system.manage",
    does: "Starts to undo an import",
    data: rosters.importSummary,
  },
  "GET /api/v1/geography/files": {
    who: "system.manage",
    does: "The boundary and address files in use",
    data: geo.loadedFiles,
  },
  "GET /api/v1/wording": {
    who: "system.manage",
    does: "Every correction and review of the translations",
    data: texts.wordingRecords,
  },
  "GET /api/v1/workflows": { who: "system.manage", does: "The workflows", data: workflows.workflows },
  "POST /api/v1/workflows/history": {
    who: "system.manage",
    does: "What a workflow has done",
    body: historyRequest,
    data: workflows.history,
  },
  "POST /api/v1/workflows/dry-run": {
    who: "system.manage",
    does: "What a draft workflow would do",
    body: workflowInput,
    data: workflows.dryRun,
  },
  "POST /api/v1/workflows/built-in-dry-run": {
    who: "system.manage",
    does: "What a built-in workflow would do",
    body: builtInRequest,
    data: workflows.builtInDryRun,
  },
  "GET /api/v1/help/misses": {
    who: "system.manage",
    does: "The help searches that found nothing",
    data: lists.helpMisses,
  },
  "POST /api/v1/help/misses/remove": {
    who: "system.manage",
    does: "Forgets one of them",
    body: missInput,
    data: nothing,
  },
  "POST /api/v1/logs/errors/groups": {
    who: "system.manage",
    does: "Errors, grouped by fingerprint",
    body: errorFilter,
    data: logs.errorGroups,
  },
  "POST /api/v1/logs/errors/occurrences": {
    who: "system.manage",
    does: "The errors of one group",
    body: groupInput,
    data: logs.errors,
  },
  "POST /api/v1/logs/system/groups": {
    who: "system.manage",
    does: "System events, grouped by fingerprint",
    body: systemFilter,
    data: logs.systemGroups,
  },
  "POST /api/v1/logs/system/occurrences": {
    who: "system.manage",
    does: "The events of one group",
    body: groupInput,
    data: logs.events,
  },
  "GET /api/v1/database": { who: "system.manage", does: "Facts about the database", data: logs.database },
};
