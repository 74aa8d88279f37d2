import { useQuery } from "@rocicorp/zero/react";
import { type ReactNode, useState } from "react";
import { reasonText } from "../../../schema/core/errors.ts";
import { queries } from "../../../schema/queries.ts";
import { type Hold, HOLD_KEY } from "../../../schema/restores/hold.ts";
import { resumeAfterRestore } from "../../../schema/restores/operations.ts";
import { RETENTION_WAIT_DAYS } from "../../../schema/retention/settings.ts";
import { css, cx } from "../../styled-system/css/index.mjs";
import { sendNow } from "../../sync/send-now.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { stack } from "../../ui/layout.ts";
import { Notice } from "../../ui/notice.tsx";
import { RadioGroup } from "../../ui/radio-group.tsx";
import { showToast } from "../../ui/toast.ts";
import { plural } from "../plural.ts";
import { shortMoment } from "../times.ts";

const CHECKS = [
  "Every seat that was offered, accepted or declined since the backup has been entered again.",
  "So have families' answers about returning. One that is missing can cost a student next year's seat.",
  "Returning students' seats that were held since the backup are held again, in the Rollup Manager.",
  "Offers whose deadline has passed have been answered or extended. The rest will expire.",
  "Scheduled sends that have gone out since have been cancelled.",
  "Roles that were removed and guardians who were restricted since are so again.",
  `The retention rules are right. They act again in ${RETENTION_WAIT_DAYS} days.`,
];

const WAITING_CHOICES = [
  { value: "cancel", label: "Cancel them", hint: "If Fairseat ran on after the backup, they have probably been sent." },
  { value: "send", label: "Send them", hint: "Some families may get one twice." },
] as const;

/** On every staff screen, from a restore until an admin resumes the automatic work. */
export function RestoreNotice({ mayResume }: { mayResume: boolean }): ReactNode {
  const [settings] = useQuery(queries.settings(null));
  const [asking, setAsking] = useState(false);
  const hold = settings.find(({ key }) => key === HOLD_KEY)?.value as Hold | undefined;
  if (!hold) return null;
  return (
    <>
      <Notice
        tone="warning"
        title="Restored from a backup: automatic work is on hold"
        actions={mayResume && <Button onClick={() => setAsking(true)}>Check and resume</Button>}
      >
        Changes received after {shortMoment(hold.takenAt)}{" "}
        are lost, so a seat that looks free may have been given. Waitlists, expiries, notices, bulk messages, workflows,
        the turning of the year and retention wait until an admin resumes them. Your own changes are saved as usual.
      </Notice>
      {asking && <ResumeDialog hold={hold} onClose={() => setAsking(false)} />}
    </>
  );
}

function ResumeDialog({ hold, onClose }: { hold: Hold; onClose(): void }): ReactNode {
  const [choice, setChoice] = useState<"send" | "cancel" | null>(hold.waitingMessages > 0 ? null : "send");
  const [unchosen, setUnchosen] = useState(false);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();

  async function resume(): Promise<void> {
    if (!choice) return setUnchosen(true);
    setSending(true);
    const reason = await sendNow(resumeAfterRestore, { waitingMessages: choice });
    setSending(false);
    if (reason) return setError(reasonText(reason));
    onClose();
    showToast({ title: "Automatic work has resumed", tone: "success" });
  }

  return (
    <Dialog
      open
      onClose={onClose}
      closeLabel="Close"
      title="Resume automatic work?"
      description="Free seats are then offered from the waitlists at once. First check that:"
      actions={
        <>
          <Button onClick={onClose}>Not yet</Button>
          <Button variant="primary" disabled={sending} onClick={resume}>Resume</Button>
        </>
      }
    >
      <div className={stack()}>
        <ul className={cx(stack({ gap: "xs" }), css({ listStyleType: "disc", ps: "lg" }))}>
          {CHECKS.map((check) => <li key={check}>{check}</li>)}
        </ul>
        <p>
          The backup has no record of notices and reminders that were first written after it. Those that are due will be
          sent, so some families may get one twice.
        </p>
        {hold.waitingMessages > 0 && (
          <RadioGroup
            id="waiting-messages"
            label={`The backup holds ${plural(hold.waitingMessages, "message")} that had yet to leave`}
            options={WAITING_CHOICES}
            value={choice}
            onChange={setChoice}
            error={unchosen && !choice ? "Choose whether to send them." : undefined}
          />
        )}
        {error && <Notice tone="danger" role="alert" title="Not resumed">{error}</Notice>}
      </div>
    </Dialog>
  );
}
