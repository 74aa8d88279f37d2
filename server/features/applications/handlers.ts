import {
  addDocuments,
  addNote,
  choiceCommands,
  editableApplication,
  removeNote,
  reviseApplication,
  submitApplication,
} from "../../../schema/applications/operations.ts";
import { Refusal } from "../../../schema/core/errors.ts";
import { db } from "../../../schema/tables.ts";
import type { Work } from "../../db/work.ts";
import { handle, type Handler } from "../../sync/handler.ts";
import { requirePresentTies } from "../children/present-ties.ts";
import { editField } from "../history/edit-field.ts";
import { recordHistory } from "../history/record.ts";
import { lockChildren, moveChoices, nextStatus } from "./move-choices.ts";
import { addLaterDocuments, revise } from "./revise.ts";
import { submit, touchedBy } from "./submit.ts";

async function recordNote(work: Work, id: string, event: "note.added" | "note.removed"): Promise<void> {
  const note = (await work.tx.run(db.notes.where("id", id).one()))!;
  const { childId } = (await work.tx.run(db.applications.where("id", note.applicationId).one()))!;
  await recordHistory(work, [{ event, subjectId: id, childId, scopes: [note.schoolId] }]);
}

export const applicationHandlers: Handler[] = [
  handle(submitApplication, submit, touchedBy),
  handle(reviseApplication, revise),
  handle(addDocuments, addLaterDocuments),

  handle(editableApplication.edit, async (work, args) => {
    const { childId, choices } = (await work.tx.run(db.applications.where("id", args.id).related("choices").one()))!;
    await requirePresentTies(work, [childId], "applications.edit");
    const watchers = { childId, scopes: choices.map(({ schoolId }) => schoolId), family: true };
    return await editField(work, editableApplication, args, [watchers]);
  }),

  handle(addNote, async (work, args) => {
    // The id may be that of another school's note, whose history this must not touch.
    if (await work.tx.run(db.notes.where("id", args.id).one())) throw new Refusal("constraint");
    await addNote.merge!(work.tx, db, args, work.stamp);
    await recordNote(work, args.id, "note.added");
  }),

  handle(removeNote, async (work, args) => {
    await removeNote.merge!(work.tx, db, args, work.stamp);
    await recordNote(work, args.id, "note.removed");
  }),

  handle(choiceCommands.review, async (work, { choiceId, expected }) => {
    const read = async () => (await work.tx.run(db.choices.where("id", choiceId).one()))!;
    await lockChildren(work, [(await read()).childId]);
    const choice = await read();
    nextStatus(work, choice, "review", expected);
    await moveChoices(work, [{ choice, event: "review" }]);
  }),
];
