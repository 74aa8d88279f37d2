import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { type Editable, type EditableRow, registerOf } from "../../../schema/core/editable.ts";
import { reasonText } from "../../../schema/core/errors.ts";
import { reasonOf } from "../../../schema/core/input.ts";
import type { Json } from "../../../schema/core/json.ts";
import { distinctVersions, type Version } from "../../../schema/core/register.ts";
import { trySave } from "../../sync/try-save.ts";
import { InlineField } from "../../ui/inline-field.tsx";
import { showToast } from "../../ui/toast.ts";
import { useSchool } from "../schools/school-context.ts";
import { ChangeReasonDialog } from "./change-reason-dialog.tsx";
import { Clash } from "./clash.tsx";
import { FIELD_LABELS, type FieldName, fieldText } from "./field-words.ts";
import type { HistoryRow } from "./history-list.tsx";

/** The open record, as its edits are listed while they wait. */
export type OpenRecord = {
  name: string;
  subject: string;
  href: string;
  history: readonly HistoryRow[];
  /** A student's record, and not only an applicant's: each change is saved with its reason. */
  needsReason?: boolean;
  /** The school has no business with the child any more, so nothing can be changed. */
  isClosed?: boolean;
};

/** One input. A field that is one value in several parts, such as an address, has one for each part. */
export type Part = { label: string; text: string; toValue(text: string): Json; placeholder?: string };

type Props<Field extends string> = {
  record: OpenRecord;
  editable: Editable<Field>;
  row: EditableRow;
  field: Field & FieldName;
  parts?: Part[];
};

/** An edit that waits for its reason. */
type Pending = { part: string; typed: string; value: Json; replaced: readonly Version[] };

/** A field that several people may edit at once, online or not. Clashing values are all shown until one is chosen. */
export function RegisterField<Field extends string>({ record, editable, row, field, parts }: Props<Field>): ReactNode {
  const { can, school } = useSchool();
  const register = registerOf(row, field);
  const seen = useRef(register.versions);
  const editsAllowed = !record.isClosed && can(editable.fields[field].needs);
  const label = FIELD_LABELS[field];

  const needsReason = record.needsReason && editable.takesReasons;
  const [pending, setPending] = useState<Pending>();

  // The next edit can begin before the replica shows this field's last one, and must not clash with it.
  const lastStored = useRef<Promise<string | undefined>>(undefined);

  async function write(value: Json, replaced: readonly Version[], reason?: string): Promise<string | undefined> {
    const earlier = lastStored.current;
    let onStored!: (id: string | undefined) => void;
    lastStored.current = new Promise((resolve) => onStored = resolve);
    const last = earlier && await earlier;
    // A value in several parts takes the others from the replica, so it replaces only what that shows.
    const holdsLast = (parts?.length ?? 1) === 1 || register.versions.some(({ id }) => id === last);
    const ids = new Set([...replaced.map(({ id }) => id), ...last && holdsLast ? [last] : []]);

    const explanation = reason ? { reason, schoolId: school.id } : {};
    const edit = { id: row.id, field, value, seen: [...ids], ...explanation };
    const caption = {
      label: `${label} of ${record.name}`,
      detail: fieldText(field, value),
      subject: record.subject,
      href: record.href,
      observed: replaced.map(({ clock }) => clock),
    };
    return await trySave(editable.edit, edit, caption, onStored).finally(() => onStored(last));
  }

  async function settle(value: Json): Promise<void> {
    const fault = await write(value, register.versions, needsReason ? "Chose between two clashing values" : undefined);
    if (fault) showToast({ title: fault, tone: "danger" });
  }

  function abandon(part: string, typed: string): void {
    showToast({ title: `Not saved: ${part} of ${record.name}`, description: typed, tone: "danger", persistent: true });
  }

  // An input commits as it leaves the screen, when it is too late to ask for a reason.
  const isShown = useRef(false);
  useLayoutEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);
  const leave = useEffectEvent(() => pending && abandon(pending.part, pending.typed));
  useEffect(() => () => void leave(), []);

  function commit(part: Part, typed: string): Promise<string | undefined> | string | undefined {
    const value = part.toValue(typed);
    if (!needsReason) return write(value, seen.current);
    const { error } = editable.fields[field].input.safeParse(value);
    if (error) return reasonText(reasonOf(error.issues[0]!));
    if (!isShown.current) return reasonText({ code: "studentReasonMissing" });
    setPending({ part: part.label, typed, value, replaced: seen.current });
  }

  const clashing = distinctVersions(register);
  return (
    <>
      {(parts ?? [{ label, text: fieldText(field, row[field] as Json), toValue: (typed) => typed }]).map((part) => (
        <InlineField
          key={part.label}
          label={part.label}
          value={part.text}
          placeholder={editsAllowed ? part.placeholder : undefined}
          readOnly={!editsAllowed}
          // Someone else's value that arrives while this one is being typed has not been seen, and must survive.
          onEditStart={() => seen.current = register.versions}
          onAbandon={(typed) => abandon(part.label, typed)}
          onCommit={(typed) => commit(part, typed)}
        />
      ))}
      {pending && (
        <ChangeReasonDialog
          record={record}
          label={pending.part}
          typed={pending.typed}
          save={(reason) => write(pending.value, pending.replaced, reason)}
          onClose={() => setPending(undefined)}
        />
      )}
      {clashing.length > 1 && (
        <Clash
          label={label}
          textOf={(value) => fieldText(field, value)}
          versions={clashing}
          history={record.history}
          onKeep={editsAllowed ? settle : undefined}
        />
      )}
    </>
  );
}
