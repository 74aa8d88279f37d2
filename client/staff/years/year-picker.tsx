import { LockKeyhole, type LucideIcon, TriangleAlert, Undo2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { reasonText } from "../../../schema/core/errors.ts";
import { chooseYear } from "../../../schema/years/operations.ts";
import { fallbackYears } from "../../../schema/years/working-year.ts";
import { dismissEntry } from "../../../sw/outbox.ts";
import { css, cx } from "../../styled-system/css/index.mjs";
import { useStore } from "../../sync/store.ts";
import { trySave } from "../../sync/try-save.ts";
import { entries } from "../../sync/unsent.ts";
import { Button } from "../../ui/button.tsx";
import { stack } from "../../ui/layout.ts";
import { SelectField } from "../../ui/select-field.tsx";
import { showToast } from "../../ui/toast.ts";
import { useWorkingYear } from "./use-working-year.ts";

const note = css({ display: "flex", gap: "xs", px: "1", color: "fg.muted", fontSize: "caption" });

function sayNotSaved(description: string): void {
  showToast({ title: "Failed to save academic year preference", description, tone: "danger" });
}

const NOT_FETCHED = { years: "Failed to fetch active years", preference: "Failed to fetch academic year" };

const reported = new Set<string>();

/** A refused choice holds nothing typed, so it is said once and does not stay among the refusals. */
function useRefusedChoices(): void {
  const all = useStore(entries);
  useEffect(() => {
    for (const entry of all) {
      const { operation: { id, type }, receipt } = entry;
      if (type !== chooseYear.type || !receipt?.reason || reported.has(id)) continue;
      reported.add(id);
      sayNotSaved(reasonText(receipt.reason));
      void dismissEntry(entry);
    }
  }, [all]);
}

export function YearPicker(): ReactNode {
  const { year, defaultYear, isForced, preference, years, isLoaded, refused } = useWorkingYear();
  useRefusedChoices();
  useEffect(() => refused && showToast({ title: NOT_FETCHED[refused], tone: "danger" }), [refused]);

  async function choose(yearId: string | null): Promise<void> {
    const problem = await trySave(chooseYear, { yearId }, {
      label: `Work in ${yearId ?? defaultYear}`,
      observed: preference && [preference.clock],
    });
    if (problem) sayNotSaved(problem);
  }

  const listed = years.map(({ id }) => id);
  const active = years.find(({ isActive }) => isActive)?.id;
  const options = [...new Set([year, ...listed.length > 0 ? listed : fallbackYears(Date.now())])].sort().reverse()
    .map((value) => ({ value, label: value === active ? `${value} (active)` : value }));
  const [Icon, words]: [LucideIcon?, string?] = isForced
    ? [LockKeyhole, "An admin has fixed this year in the settings."]
    : refused
    ? [TriangleAlert, `${NOT_FETCHED[refused]}, so this may not be your year. Please refresh the page.`]
    : isLoaded && !listed.includes(year)
    ? [TriangleAlert, `${year} is not in the list of academic years.`]
    : [];

  return (
    <div className={cx(stack({ gap: "xs" }), css({ "&&": { minWidth: "[10.5rem]" } }))}>
      <SelectField
        id="working-year"
        label="Working year"
        labelAs="hidden"
        title="Working year"
        aria-describedby={words && "working-year-note"}
        options={options}
        value={year}
        disabled={isForced}
        onChange={choose}
      />
      <div id="working-year-note" aria-live="polite" className={css({ _empty: { position: "absolute" } })}>
        {Icon && (
          <p className={note}>
            <Icon aria-hidden className={css({ height: "[1lh]" })} /> {words}
          </p>
        )}
      </div>
      {year !== defaultYear && (
        <div>
          <Button size="small" variant="quiet" icon={Undo2} onClick={() => choose(null)}>Back to {defaultYear}</Button>
        </div>
      )}
    </div>
  );
}
