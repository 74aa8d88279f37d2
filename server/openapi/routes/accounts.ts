import * as z from "zod";
import {
  appCodeInput,
  authenticatorProof,
  codeAnswer,
  codeRequest,
  contactChange,
  contactRemoval,
  detailsChange,
  deviceInput,
  guestInput,
  newAuthenticator,
  passwordChange,
  resetAnswer,
  signInInput,
  signOutInput,
  signUpAnswer,
  signUpRequest,
} from "../../../schema/accounts/inputs.ts";
import { firstAdminInput, firstRunInput } from "../../../schema/people/first-run.ts";
import { linkInput, newAccountInput } from "../../../schema/people/inputs.ts";
import { finishInput, providerInput, startInput } from "../../../schema/sign-on/inputs.ts";
import * as accounts from "../answers/accounts.ts";
import { nothing } from "../answers/parts.ts";
import type { DescribedRoutes } from "../described-route.ts";

export const ACCOUNT_ROUTES: DescribedRoutes = {
  "POST /api/auth/sign-in": {
    who: "anyone",
    does: "Sets the cookie and returns the identity, or the `step` that is due",
    body: signInInput,
    data: accounts.signInOutcome,
  },
  "POST /api/auth/guest": {
    who: "anyone",
    does: "Sets the cookie of the guest that a secret stands for",
    body: guestInput,
    data: accounts.identity,
  },
  "GET /api/auth/session": {
    who: "anyone",
    does: "The identity behind the cookies, or null",
    query: z.object({ userId: z.string().optional() }),
    data: accounts.identity.nullable(),
  },
  "POST /api/auth/sign-out": { who: "anyone", does: "Ends a session", body: signOutInput, data: nothing },
  "POST /api/auth/sign-up": {
    who: "anyone",
    does: "Sends a one-time code for a new account, and returns its `ticket`",
    body: signUpRequest,
    data: accounts.ticket,
  },
  "POST /api/auth/sign-up/confirm": {
    who: "anyone",
    does: "Makes the account and signs in",
    body: signUpAnswer,
    data: accounts.signInOutcome,
  },
  "POST /api/auth/reset": {
    who: "anyone",
    does: "Sends a one-time code for a new password, and returns its `ticket`",
    body: codeRequest,
    data: accounts.ticket,
  },
  "POST /api/auth/reset/confirm": {
    who: "anyone",
    does: "Sets the password and signs in",
    body: resetAnswer,
    data: accounts.signInOutcome,
  },
  "GET /api/auth/progress": {
    who: "anyone",
    does: "The `step` that is due, the identity of a sign-in just finished, or null",
    data: accounts.signInOutcome.nullable(),
  },
  "POST /api/auth/second-step/code": {
    who: "held",
    does: "Finishes with an authenticator's code or a recovery code",
    body: appCodeInput,
    data: accounts.identity,
  },
  "POST /api/auth/second-step/set-up": {
    who: "held",
    does: "Finishes by adding an authenticator",
    body: newAuthenticator,
    data: accounts.firstAuthenticator,
  },
  "POST /api/auth/second-step/cancel": {
    who: "anyone",
    does: "Drops a sign-in that waits for its second step",
    data: nothing,
  },
  "GET /api/profile": {
    who: "account",
    does: "The account's name, contacts, authenticator and devices",
    data: accounts.profile,
  },
  "POST /api/profile/details": {
    who: "account",
    does: "Changes the name or the language",
    body: detailsChange,
    data: accounts.identity,
  },
  "POST /api/profile/devices/sign-out": {
    who: "account",
    does: "Ends the session of one device",
    body: deviceInput,
    data: nothing,
  },
  "POST /api/profile/password": { who: "account", does: "Changes the password", body: passwordChange, data: nothing },
  "POST /api/profile/contact": {
    who: "account",
    does: "Sends a one-time code to a new contact, and returns its `ticket`",
    body: contactChange,
    data: accounts.ticket,
  },
  "POST /api/profile/contact/confirm": {
    who: "account",
    does: "Gives the account that contact",
    body: codeAnswer,
    data: nothing,
  },
  "POST /api/profile/contact/remove": {
    who: "account",
    does: "Removes one of two contacts",
    body: contactRemoval,
    data: nothing,
  },
  "POST /api/profile/authenticator": {
    who: "account",
    does: "Adds or replaces the authenticator, and returns recovery codes",
    body: newAuthenticator.extend(authenticatorProof.shape),
    data: accounts.recoveryCodes,
  },
  "POST /api/profile/authenticator/recovery-codes": {
    who: "account",
    does: "Replaces the recovery codes",
    body: authenticatorProof,
    data: accounts.recoveryCodes,
  },
  "POST /api/profile/authenticator/remove": {
    who: "account",
    does: "Removes the authenticator",
    body: authenticatorProof,
    data: nothing,
  },
  "GET /api/sign-on/providers": { who: "anyone", does: "The single sign-on providers", data: accounts.providers },
  "POST /api/sign-on/start": {
    who: "anyone",
    does: "The `url` at which a provider signs someone in",
    body: startInput,
    data: accounts.providerUrl,
  },
  "POST /api/sign-on/finish": {
    who: "anyone",
    does: "Takes the provider's answer, and signs in or connects",
    body: finishInput,
    data: accounts.signOnResult,
  },
  "GET /api/sign-on/connections": {
    who: "account",
    does: "Which providers the account is connected to",
    data: accounts.connections,
  },
  "POST /api/sign-on/connect": {
    who: "account",
    does: "The `url` at which to connect a provider",
    body: providerInput,
    data: accounts.providerUrl,
  },
  "POST /api/sign-on/disconnect": {
    who: "account",
    does: "Disconnects a provider",
    body: providerInput,
    data: nothing,
  },
  "POST /api/first-run/read": {
    who: "anyone",
    does: "Checks the printed token, while there is no admin",
    body: firstRunInput,
    data: nothing,
  },
  "POST /api/first-run": {
    who: "anyone",
    does: "Makes the first admin and signs in",
    body: firstAdminInput,
    data: accounts.signInOutcome,
  },
  "POST /api/invitation/read": {
    who: "anyone",
    does: "What a staff invitation offers",
    body: linkInput,
    data: accounts.invitationOffer,
  },
  "POST /api/invitation/sign-up": {
    who: "anyone",
    does: "Accepts a staff invitation with a new account",
    body: newAccountInput,
    data: accounts.signInOutcome,
  },
  "POST /api/invitation/accept": {
    who: "account",
    does: "Accepts a staff invitation with the invited account",
    body: linkInput,
    data: accounts.signInOutcome,
  },
};
