import type { ReactNode } from "react";
import { formatMoment } from "../../../schema/core/dates.ts";
import { isWaiting } from "../../../sw/outbox.ts";
import { language, t } from "../../messages/translate.ts";
import { css, cx } from "../../styled-system/css/index.mjs";
import { useStore } from "../../sync/store.ts";
import { entries } from "../../sync/unsent.ts";
import { stack } from "../../ui/layout.ts";
import { heading, text, textLink } from "../../ui/typography.ts";
import type { Child } from "./family.ts";
import { type Task, tasksOf } from "./tasks.ts";

const frame = css({ p: "md", borderRadius: "card", background: "accent.soft", overflowWrap: "anywhere" });

function when({ kind, by, round }: Task): string {
  if (by) return t("toDo.by", { deadline: formatMoment(by, round.timeZone, language.get()) });
  const isBeforeLottery = round.status === "open" || round.status === "closed";
  return t((kind === "claim" || kind === "question") && isBeforeLottery ? "toDo.beforeLottery" : "toDo.soon");
}

/** The id of a child must not enter the address, so this is no link. */
function goTo({ childId }: Task): void {
  const name = document.getElementById(`child-${childId}`);
  name?.focus({ preventScroll: true });
  name?.closest("article")?.scrollIntoView();
}

export function ToDo({ family }: { family: readonly Child[] }): ReactNode {
  const dealtWith = useStore(entries).filter(isWaiting).map(({ subject }) => subject);
  const tasks = tasksOf(family).filter(({ subject }) => !dealtWith.includes(subject));
  return tasks.length > 0 && (
    <section aria-labelledby="to-do" className={cx(frame, stack({ gap: "sm" }))}>
      <h2 id="to-do" className={heading({ size: "subheading" })}>{t("toDo.title")}</h2>
      <ul className={stack({ gap: "sm" })}>
        {tasks.map((task) => (
          <li key={task.subject}>
            <button
              type="button"
              className={cx(textLink, css({ textAlign: "start" }))}
              onClick={() => goTo(task)}
            >
              {t(`toDo.${task.kind}`, task.names)}
            </button>
            <p className={text({ size: "small" })}>{when(task)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
