import { Refusal } from "../../../schema/core/errors.ts";
import { selection } from "../../../schema/rollup/inputs.ts";
import { firstOf, yearStarting } from "../../../schema/years/working-year.ts";
import type { Work } from "../../db/work.ts";
import { isHeld } from "../restores/hold.ts";
import { forecast } from "../rollup/forecast.ts";

/**
 * A lottery gives away whatever seats are not held, and none can be held once it is frozen. Admins may choose that,
 * but not by freezing before their request to hold seats has been carried out, or after a restore has lost it.
 */
export async function refuseUnheldSeats(work: Work, lotteryYearId: string): Promise<void> {
  const yearId = yearStarting(firstOf(lotteryYearId) - 1);
  // These cannot be waited for, since they need the rounds that the freeze has locked.
  const holding = await work.sql`
    select from jobs.job where name = 'rollup.hold' and state < 'completed' and data ->> 'yearId' = ${yearId} limit 1`;
  if (holding.length > 0) throw new Refusal("freezeWhileHolding");
  if (!await isHeld(work.sql)) return;
  const { unheld } = await forecast(work, selection.parse({ yearId }));
  if (unheld > 0) throw new Refusal("freezeAfterRestore", { count: unheld });
}
