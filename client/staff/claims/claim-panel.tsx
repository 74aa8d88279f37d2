import { useQuery } from "@rocicorp/zero/react";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { isPastVerifyTarget, VERIFY_TARGET_HOURS } from "../../../schema/claims/terms.ts";
import { programLabel } from "../../../schema/core/grades.ts";
import { queries } from "../../../schema/queries.ts";
import { FileList } from "../../files/file-list.tsx";
import { Badge } from "../../ui/badge.tsx";
import { DescriptionList } from "../../ui/description-list.tsx";
import { Notice } from "../../ui/notice.tsx";
import { PanelSection, RecordPanel } from "../../ui/record-panel.tsx";
import { text, textLink } from "../../ui/typography.ts";
import type { Applicant } from "../applications/applicant.ts";
import { ClaimDetails } from "../applications/claim-details.tsx";
import { ClaimMessages } from "../applications/claim-messages.tsx";
import { ChoiceBadge, TIER_NAMES } from "../applications/status-words.tsx";
import { HistoryList } from "../history/history-list.tsx";
import type { Round } from "../schools/use-season.ts";
import { EntryMark } from "../sync/record-entries.tsx";
import { shortMoment } from "../times.ts";
import { Refusals } from "../transport/work.tsx";
import { ClaimActions } from "./claim-actions.tsx";
import { ClaimBadge } from "./claim-badge.tsx";
import { Evidence } from "./evidence.tsx";
import { type QueuedClaim, recordOf } from "./queue.ts";
import { KINSHIP_NAMES } from "./words.ts";

type Props = { claim: QueuedClaim; applicants: readonly Applicant[]; round: Round; now: number; onClose(): void };

export function ClaimPanel({ claim, applicants, round, now, onClose }: Props): ReactNode {
  const { id, applicant, applicationId, schoolId, childId, status, since, isInPlay } = claim;
  const [documents] = useQuery(queries.applicationDocuments({ applicationId }));
  const [history] = useQuery(queries.childHistory({ schoolId, childId }));
  const own = history.filter(({ subjectId }) => subjectId === id);
  const { grade, guardian } = applicant.application!;
  const isWaiting = status === "pending" && isInPlay;
  const rows = [
    { label: "Sibling's number", value: claim.details.studentNumber },
    { label: "Applying for", value: programLabel({ grade, session: "full" }) },
    { label: "Application", value: <ChoiceBadge choice={applicant} /> },
    { label: "Applied by", value: guardian && <bdi>{guardian.name}</bdi> },
    { label: "Verified as", value: claim.kinship && KINSHIP_NAMES[claim.kinship] },
    { label: "Decide by", value: isWaiting && shortMoment(since + VERIFY_TARGET_HOURS * 3_600_000) },
  ];

  return (
    <RecordPanel
      title={<bdi>{claim.name}</bdi>}
      subtitle={
        <>
          {TIER_NAMES[claim.tier]} <ClaimBadge claim={claim} />
          {isWaiting && isPastVerifyTarget(status, since, now) && <Badge tone="danger">Past the 48-hour target</Badge>}
          <EntryMark subject={applicant.id} />
        </>
      }
      actions={<ClaimActions claim={claim} record={recordOf(claim)} isAlone />}
      closeLabel="Close the claim"
      onClose={onClose}
    >
      <Refusals id={applicant.id} />
      <PanelSection
        title="The claim"
        action={
          <Link to="/school/dashboard/applications" search={{ open: applicant.id }} className={textLink}>
            Open the application
          </Link>
        }
      >
        <ClaimDetails claim={claim} />
        <DescriptionList rows={rows.filter(({ value }) => value)} />
        <Effect isInPlay={isInPlay} round={round.status} />
        <ClaimMessages claimId={id} />
      </PanelSection>
      <PanelSection title="What the records say">
        <Evidence claim={claim} applicants={applicants} />
      </PanelSection>
      <PanelSection title="Documents">
        {documents.length > 0
          ? <FileList files={documents} />
          : <p className={text({ muted: true })}>No documents of this application are here. Ask if you need one.</p>}
      </PanelSection>
      {own.length > 0 && (
        <PanelSection title="History">
          <HistoryList rows={own} />
        </PanelSection>
      )}
    </RecordPanel>
  );
}

export function Effect({ isInPlay, round }: { isInPlay: boolean; round: Round["status"] }): ReactNode {
  if (!isInPlay) return <Notice tone="neutral">The child is no longer waiting for a seat here.</Notice>;
  return (round === "frozen" || round === "published") && (
    <Notice tone="neutral">
      The lottery uses priorities as they stood when it was frozen. A decision now can change only a place on a
      waitlist.
    </Notice>
  );
}
