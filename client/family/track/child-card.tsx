import { Link } from "@tanstack/react-router";
import { Fragment, type ReactNode } from "react";
import { standingOf } from "../../../schema/applications/standing.ts";
import { fullName } from "../../../schema/children/names.ts";
import { isRegistering } from "../../../schema/registration/checklist.ts";
import { FileList } from "../../files/file-list.tsx";
import { ownText, t } from "../../messages/translate.ts";
import { css, cx } from "../../styled-system/css/index.mjs";
import { Badge } from "../../ui/badge.tsx";
import { buttonClass } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { row, stack } from "../../ui/layout.ts";
import { Notice } from "../../ui/notice.tsx";
import { text, textLink } from "../../ui/typography.ts";
import { Documents } from "../apply/documents.tsx";
import { gradeName } from "../../messages/grade-name.ts";
import { RideSummary } from "../rides/ride-summary.tsx";
import { ApplicationDetails } from "./application-details.tsx";
import { ChoiceList } from "./choice-list.tsx";
import { ClaimDenials } from "./claim-denials.tsx";
import { ClaimRequest } from "./claim-request.tsx";
import {
  type Application,
  callName,
  canEdit,
  type Child,
  isOpen,
  owedAnswers,
  questionedClaims,
  rankedChoices,
  schoolName,
} from "./family.ts";
import { InviteGuardian } from "./invite-guardian.tsx";
import { Offer } from "./offer.tsx";
import { Folded, Unreceived } from "./parts.tsx";
import { Registration } from "./registration.tsx";
import { SchoolChanges } from "./school-changes.tsx";
import { SeatTransfer } from "./seat-transfer.tsx";
import { Stages } from "./stages.tsx";
import { STANDING_TONES, whatNext } from "./standing.tsx";
import { WaitingWithdrawals, WithdrawButtons } from "./withdraw.tsx";

type Props = { child: Child; application: Application };

export function ChildCard({ child }: { child: Child }): ReactNode {
  const continuing = child.seats.filter(({ choiceId }) => !choiceId).toSorted((a, b) =>
    a.yearId.localeCompare(b.yearId)
  );
  return (
    <Card as="article" title={<bdi id={`child-${child.id}`} tabIndex={-1}>{fullName(child)}</bdi>}>
      {continuing.map((seat, index) =>
        seat.program && (
          <Fragment key={seat.programId}>
            <p className={row({ justify: "between" })}>
              {t("track.seat", { year: seat.yearId, school: schoolName(seat), grade: gradeName(seat.program.grade) })}
              <Badge tone="success">{t(seat.state === "enrolled" ? "track.enrolled" : "track.projected")}</Badge>
            </p>
            {!seat.lapsedAt && (
              <SeatTransfer child={child} seat={seat} explains={child.applications.length === 0 && index === 0} />
            )}
          </Fragment>
        )
      )}
      <Unreceived subject={child.id} />
      {child.applications.map((application) => (
        <ApplicationPart key={application.id} child={child} application={application} />
      ))}
      <RideSummary child={child} />
      {child.applications.length === 0 && (
        <div className={row()}>
          <InviteGuardian child={child} />
        </div>
      )}
    </Card>
  );
}

function ApplicationPart(props: Props): ReactNode {
  const { child, application } = props;
  const { code, grade, round, late } = application;
  const standing = standingOf(application);
  const choices = rankedChoices(application);
  return round && (
    <div className={stack({ gap: "sm" })}>
      <div className={row({ justify: "between" })}>
        <p className={text({ muted: true })}>
          {t("track.applyingFor", { grade: gradeName(grade), year: round.yearId })}
        </p>
        <Badge tone={STANDING_TONES[standing]}>{t(`standing.${standing}`)}</Badge>
      </div>
      <Stages standing={standing} late={late} />
      {standing !== "offered" && <p>{whatNext(standing, round)}</p>}
      <Unreceived subject={application.id} />
      {Boolean(application.ranking?.proposals.length) && <Notice tone="warning">{t("track.disputed")}</Notice>}
      <OwedAnswers {...props} />
      <WaitingWithdrawals {...props} />
      {questionedClaims(application).map((claim) => <ClaimRequest key={claim.id} {...props} claim={claim} />)}
      <ClaimDenials {...props} />
      {choices.filter(({ status }) => status === "placed").map((choice) => (
        <Offer key={choice.id} child={child} choice={choice} timeZone={round.timeZone} />
      ))}
      {choices.filter(isRegistering).map((choice) => (
        <Registration key={choice.id} child={child} choice={choice} round={round} />
      ))}
      <ChoiceList application={application} />
      {choices.filter(({ status }) => status !== "placed").map((choice) => (
        <Offer key={choice.id} child={child} choice={choice} timeZone={round.timeZone} />
      ))}
      <SchoolChanges {...props} />
      <p className={text({ size: "small" })}>
        {t("track.code")}:{" "}
        <Link to="/confirmation/$code" params={{ code }} className={cx(textLink, css({ whiteSpace: "nowrap" }))}>
          {code}
        </Link>
      </p>
      <div>
        <Options {...props} />
        <ApplicationDetails {...props} />
      </div>
    </div>
  );
}

function EditLink({ application: { code } }: Props): ReactNode {
  return <Link to="/edit/$code" params={{ code }} className={buttonClass({ size: "small" })}>{t("track.edit")}</Link>;
}

function OwedAnswers(props: Props): ReactNode {
  const questions = owedAnswers(props.application);
  return questions.length > 0 && (
    <Notice tone="warning" title={t("track.unanswered")} actions={<EditLink {...props} />}>
      <ul>{questions.map(({ id, label }) => <li key={id}>{ownText(label)}</li>)}</ul>
    </Notice>
  );
}

function Options(props: Props): ReactNode {
  const { choices, documents } = props.application;
  return (
    <Folded title={t("track.options")}>
      <div className={stack({ gap: "sm", align: "start" })}>
        {canEdit(props.application) && <EditLink {...props} />}
        <InviteGuardian child={props.child} />
        <WithdrawButtons {...props} />
      </div>
      {choices.some(isOpen)
        ? <Documents application={props.application} childName={callName(props.child)} />
        : <FileList files={documents} />}
    </Folded>
  );
}
