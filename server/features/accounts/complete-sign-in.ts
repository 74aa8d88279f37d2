import type { Context } from "hono";
import type { Identity, SignInOutcome } from "../../../schema/accounts/identity.ts";
import { type Role, signInRole } from "../../../schema/core/roles.ts";
import type { Services } from "../../services.ts";
import { stepDue } from "./authenticator.ts";
import { dropHeldSignIn, holdSignIn } from "./held-sign-ins.ts";
import { endSession, findSession, type SessionUser, startSession } from "./sessions.ts";

export async function identityOf({ sql, config }: Services, user: SessionUser, shared: boolean): Promise<Identity> {
  if (user.kind === "guest") return { ...user, role: "family", shared };
  const [found] = await sql<{ roles: Role[]; language: string | null }[]>`
    select array(select role from private.memberships where user_id = ${user.id}) as roles,
      (select language from private.credentials where user_id = ${user.id}) as language`;
  const role = signInRole(found!.roles);
  const offlineDays = role === "family" ? undefined : config.offlineLockDays;
  return { ...user, role, shared, offlineDays, language: found!.language ?? undefined };
}

/** Every way of signing in ends here, once it knows whose account it is and has committed any change to it. */
export async function completeSignIn(
  c: Context,
  services: Services,
  userId: string,
  shared: boolean,
): Promise<SignInOutcome> {
  const earlier = await findSession(c, services);
  if (earlier?.slot === "account") await endSession(c, services, earlier);
  await dropHeldSignIn(c, services);
  const step = await stepDue(services.sql, userId);
  if (!step) return await admit(c, services, userId, shared);
  await holdSignIn(c, services, userId, shared);
  return { step };
}

/** Only for a sign-in that has no step left. */
export async function admit(c: Context, services: Services, userId: string, shared: boolean): Promise<Identity> {
  const [user] = await services.sql<SessionUser[]>`select id, kind, name from users where id = ${userId}`;
  await startSession(c, services, user!, shared);
  return await identityOf(services, user!, shared);
}
