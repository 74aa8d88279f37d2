import * as z from "zod";
import { adoptionInput, closingRequest, openingAnswer, openingRequest } from "../../../schema/accounts/inputs.ts";
import { draftExchange } from "../../../schema/drafts/inputs.ts";
import {
  dataRequest,
  invitationAnswer,
  invitationLink,
  invitationsRequest,
  revocation,
} from "../../../schema/registration/inputs.ts";
import { asUser as asRolloverUser, linkOpening } from "../../../schema/rollover/family.ts";
import { asUser } from "../../features/explanations/routes.ts";
import { noticesRequest } from "../../features/intake/routes.ts";
import * as accounts from "../answers/accounts.ts";
import * as families from "../answers/families.ts";
import * as lottery from "../answers/lottery.ts";
import { flag, nothing } from "../answers/parts.ts";
import type { DescribedRoutes } from "../described-route.ts";

export const FAMILY_ROUTES: DescribedRoutes = {
  "POST /api/v1/drafts": {
    who: "account",
    does: "Saves a change to a draft, if one is given, and returns the account's drafts",
    body: draftExchange,
    data: families.drafts,
  },
  "POST /api/guests/adopt": {
    who: "account",
    does: "Moves a guest's children and files to the account",
    body: adoptionInput,
    data: nothing,
  },
  "POST /api/guests/open": {
    who: "anyone",
    does: "Sends a one-time code to open an application on this device, and returns its `ticket`",
    body: openingRequest,
    data: accounts.ticket,
  },
  "POST /api/guests/open/confirm": {
    who: "anyone",
    does: "Opens the application for the user, or for a new `guest`",
    body: openingAnswer,
    data: nothing,
  },
  "POST /api/guests/close-elsewhere": {
    who: "user",
    does: "Shuts other devices out of an application",
    body: closingRequest,
    data: nothing,
  },
  "POST /api/v1/guardians/invitations": {
    who: "user",
    does: "The invitations that a guardian has sent for a child",
    body: invitationsRequest,
    data: families.sentInvitations,
  },
  "POST /api/v1/guardians/revoke": { who: "user", does: "Revokes one of them", body: revocation, data: nothing },
  "POST /api/v1/guardians/invitation": {
    who: "anyone",
    does: "Checks that an invitation's link works",
    body: invitationLink,
    data: nothing,
  },
  "POST /api/v1/guardians/join": {
    who: "anyone",
    does: "Makes the user, or a new `guest`, the invited guardian",
    body: invitationAnswer,
    data: nothing,
  },
  "POST /api/v1/family/data": {
    who: "user",
    does: "Everything that the family may see, as one download",
    body: dataRequest,
    data: families.familyData,
  },
  "POST /api/v1/family/explanations": {
    who: "user",
    does: "The published results of the user's children, explained",
    body: asUser,
    data: lottery.explanations,
  },
  "POST /api/v1/family/entries": {
    who: "user",
    does: "The frozen lottery records of the user's children, with proofs",
    body: asUser,
    data: lottery.ownEntries,
  },
  "POST /api/v1/intake/notices": {
    who: "user",
    does: "What intake has to tell the family",
    body: noticesRequest,
    data: families.notices,
  },
  "POST /api/v1/rollover/mine": {
    who: "user",
    does: "The rollovers that the user may answer",
    body: asRolloverUser,
    data: families.rollovers,
  },
  "POST /api/v1/rollover/open": {
    who: "anyone",
    does: "Opens a rollover link for the user or a new `guest`. Without a name it only looks",
    body: linkOpening,
    data: z.object({ isOpen: flag }),
  },
};
