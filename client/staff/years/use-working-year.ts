import { useQuery } from "@rocicorp/zero/react";
import { queries } from "../../../schema/queries.ts";
import type { Row } from "../../../schema/tables.ts";
import { workingYear } from "../../../schema/years/working-year.ts";
import { yearGroupOf, yearPolicy } from "../../../schema/years/year-groups.ts";
import { identity } from "../../account/identity.ts";
import { useStore } from "../../sync/store.ts";
import { useSettings } from "../settings/use-settings.ts";
import { cachedYear } from "./device-memory.ts";

export type WorkingYear = {
  year: string;
  /** The year that the user would be in without a preference. */
  defaultYear: string;
  isForced: boolean;
  preference: Row<"userPreferences"> | undefined;
  years: readonly Row<"academicYears">[];
  /** Until the list of years is on this device, `year` is a guess. */
  isLoaded: boolean;
  /** What the server would not give, so that `year` may be the wrong one. */
  refused?: "years" | "preference";
};

export function useWorkingYear(): WorkingYear {
  const user = useStore(identity);
  const [years, { type }] = useQuery(queries.years(null));
  const [preference, { type: preferenceType }] = useQuery(queries.myPreferences(null));
  const policy = yearPolicy(useSettings(), yearGroupOf(user?.role ?? "school_staff"));
  const isLoaded = years.length > 0 || type === "complete";
  // The replica is live, so it supersedes the cache. Otherwise an activation would take a day to show.
  const sources = { ...policy, cached: isLoaded ? undefined : cachedYear(), years, now: Date.now() };
  return {
    year: workingYear({ ...sources, preference: preference?.selectedAcademicYear }),
    defaultYear: workingYear(sources),
    isForced: policy.forced !== null,
    preference,
    years,
    isLoaded,
    refused: type === "error" ? "years" : preferenceType === "error" ? "preference" : undefined,
  };
}
