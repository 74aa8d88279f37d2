import * as z from "zod";
import { addressToLocate } from "../../../schema/geo/inputs.ts";
import { lostCodeRequest } from "../../../schema/registration/inputs.ts";
import { standingRequest } from "../../features/applications/routes.ts";
import * as families from "../answers/families.ts";
import * as geo from "../answers/geo.ts";
import * as lists from "../answers/lists.ts";
import * as lottery from "../answers/lottery.ts";
import { nothing } from "../answers/parts.ts";
import * as rounds from "../answers/rounds.ts";
import * as rules from "../answers/rules.ts";
import * as texts from "../answers/texts.ts";
import type { DescribedRoutes } from "../described-route.ts";

export const PUBLIC_ROUTES: DescribedRoutes = {
  "GET /api/v1/rounds/current": {
    who: "anyone",
    does: "The round that takes applications, with its schools and programs, or null",
    data: rounds.openRound.nullable(),
  },
  "GET /api/v1/rounds/:id": {
    who: "anyone",
    does: "A round that has opened, with its schools and programs",
    data: rounds.openRound,
  },
  "GET /api/v1/timetable": {
    who: "anyone",
    does: "The dates of the current round and the next",
    data: rounds.timetable,
  },
  "GET /api/v1/academic-years": {
    who: "anyone",
    does: "Every year, newest first",
    query: z.object({ status: z.enum(["active", "inactive"]).optional() }),
    data: z.array(rounds.academicYear),
  },
  "GET /api/v1/academic-years/active": {
    who: "anyone",
    does: "The `active` years and the `current` one",
    data: rounds.activeYears,
  },
  "GET /api/v1/pages/:slug": {
    who: "anyone",
    does: "An information page in each language, as an admin has edited it",
    data: texts.page,
  },
  "GET /api/v1/wording/:language": {
    who: "anyone",
    does: "The admins' corrections to a language",
    data: texts.wording,
  },
  "GET /api/v1/policy": { who: "anyone", does: "The live placement rules", data: rules.policy },
  "GET /api/v1/policy/tiers": {
    who: "anyone",
    does: "The priority tiers that are on, best first",
    data: z.array(rules.tier),
  },
  "GET /api/v1/draws": { who: "anyone", does: "The public record of every lottery freeze", data: lottery.draws },
  "GET /api/v1/school-finder": {
    who: "anyone",
    does: "Schools with their programs and open seats",
    data: rounds.schoolFinder,
  },
  "GET /api/v1/map-settings": {
    who: "anyone",
    does: "The settings of Google Maps and of the tile server, each when set",
    data: geo.mapSettings,
  },
  "GET /api/v1/geography": {
    who: "anyone",
    does: "All that a lookup needs, less the boundaries if `have` is their version",
    query: z.object({ have: z.string().optional() }),
    data: geo.geography,
  },
  "GET /api/v1/districts/lookup": {
    who: "anyone",
    does: "The district at a point, or null",
    query: z.object({ lat: z.number(), lon: z.number() }),
    data: geo.districtAtPoint.nullable(),
  },
  "POST /api/v1/addresses/locate": {
    who: "anyone",
    does: "The point of an address, and its source",
    body: addressToLocate,
    data: geo.located,
  },
  "GET /api/v1/transport/rules": { who: "anyone", does: "The rules of who may ride a bus", data: lists.busRules },
  "POST /api/v1/applications/standing": {
    who: "anyone",
    does: "Where the application with a confirmation code stands",
    body: standingRequest,
    data: families.standing,
  },
  "POST /api/v1/applications/lost-code": {
    who: "anyone",
    does: "Sends a contact its confirmation codes, if it has any",
    body: lostCodeRequest,
    data: nothing,
  },
};
