import * as z from "zod";
import type { Identity, SignInOutcome } from "../../../schema/accounts/identity.ts";
import type { Profile } from "../../../schema/accounts/profile.ts";
import { ROLES } from "../../../schema/core/roles.ts";
import type { Directory, InvitationOffer } from "../../../schema/people/directory.ts";
import type { Connection, ProviderName, SignOnResult } from "../../../schema/sign-on/answers.ts";
import { count, flag, keyOf, moment, namedRecord, shapeOf, text, texts } from "./parts.ts";

export const identity = shapeOf<Identity>()(z.object({
  id: text,
  kind: z.enum(["account", "guest"]),
  name: text,
  role: z.enum(["admin", "district_admin", "school_staff", "family"]),
  shared: flag,
  offlineDays: count.optional(),
  language: text.optional(),
}));

export const signInOutcome = shapeOf<SignInOutcome>()(
  z.union([identity, z.object({ step: z.enum(["code", "set-up"]) })]),
);

export const ticket = z.object({ ticket: text.describe("To send back with the one-time code.") });
export const recoveryCodes = z.object({ recoveryCodes: texts });
export const firstAuthenticator = recoveryCodes.extend({ user: identity });
export const providerUrl = z.object({ url: text });

const contact = z.object({ value: text, verified: flag }).nullable();

export const profile = shapeOf<Profile>()(z.object({
  name: text,
  email: contact,
  phone: contact,
  hasPassword: flag,
  authenticator: z.object({ recoveryCodesLeft: count }).nullable(),
  authenticatorRequired: flag,
  devices: z.array(z.object({
    id: text,
    browser: text.optional(),
    system: text.optional(),
    shared: flag,
    current: flag,
    signedInAt: moment,
    lastUsedAt: moment,
  })),
}));

export const providers = shapeOf<ProviderName[]>()(z.array(namedRecord));

export const connections = shapeOf<Connection[]>()(
  z.array(namedRecord.extend({ connected: flag, email: text.nullable() })),
);

export const signOnResult = shapeOf<SignOnResult>()(z.union([
  z.object({ outcome: signInOutcome, next: text.nullable() }),
  z.object({ connected: text }),
]));

const post = z.object({ role: keyOf(ROLES), scopeId: text, place: text.nullable() });

export const invitationOffer = shapeOf<InvitationOffer>()(
  post.omit({ scopeId: true }).extend({
    email: text,
    inviter: text,
    expiresAt: moment,
    account: z.enum(["none", "exists", "signedIn"]),
  }),
);

export const directory = shapeOf<Directory>()(z.object({
  people: z.array(
    namedRecord.extend({ email: text.nullable(), posts: z.array(post), hasAuthenticator: flag.optional() }),
  ),
  invitations: z.array(post.extend({
    id: text,
    email: text,
    inviter: text,
    sentAt: moment,
    expiresAt: moment,
    standing: z.enum(["open", "expired", "void"]),
    mail: z.enum(["queued", "retrying", "sent", "failed", "inbox"]).nullable(),
  })),
}));
