import type { BuiltIns } from "./definition.ts";

export const applications = {
  receipt: {
    name: "Application receipt",
    when: "An application is received.",
    subject: "receipt.subject",
    body: [
      "receipt.received",
      ["{{child_details}}", "receipt.grade"],
      "{{late_note}}",
      "{{answer_note}}",
      "receipt.follow",
      "{{stranger_note}}",
    ],
    parts: {
      child: { slot: "child_details", when: "To a confirmed address", words: "receipt.child" },
      born: { slot: "child_details", when: "By email to a confirmed address", words: "receipt.born" },
      late: { slot: "late_note", when: "If the application is late", words: "receipt.late", rare: true },
      unanswered: {
        slot: "answer_note",
        when: "If a required question has no answer",
        words: "receipt.unanswered",
        rare: true,
      },
      notYours: { slot: "stranger_note", when: "To an unconfirmed address", words: "receipt.notYours", rare: true },
    },
  },
  lostCode: {
    name: "Lost confirmation codes",
    when: "A family asks for its confirmation codes.",
    subject: "lostCode.subject",
    body: ["lostCode.intro", "{{codes}}", "lostCode.follow"],
    parts: { line: { slot: "codes", when: "For each application", words: "lostCode.line" } },
  },
  schoolAsks: {
    name: "A school needs something",
    when: "A school asks a family for a document or an answer.",
    subject: "schoolAsks.subject",
    body: ["schoolAsks.body"],
  },
  claimDecided: {
    name: "Priority decided",
    when: "A school verifies or denies a priority.",
    subject: "claimDecided.subject",
    body: ["claimDecided.body"],
  },
  countedOnTime: {
    name: "Late application counts as on time",
    when: "Staff count a late application as on time.",
    subject: "late.onTimeSubject",
    body: ["late.onTime", "late.follow"],
  },
  keptLate: {
    name: "Late application stays late",
    when: "Staff decide that an application stays late.",
    subject: "late.keptSubject",
    body: ["late.kept", "late.follow"],
  },
  extension: {
    name: "More time to apply",
    when: "Staff extend a round, for everyone or for one family.",
    subject: "extension.subject",
    body: ["extension.granted", "{{contact_note}}", "extension.apply"],
    parts: {
      sameContact: { slot: "contact_note", when: "If the extension is for one family", words: "extension.sameContact" },
    },
  },
  extensionEnded: {
    name: "Extra time ended",
    when: "Staff end a family's extension.",
    subject: "extension.endedSubject",
    body: ["extension.ended"],
  },
  merged: {
    name: "Records joined",
    when: "Staff merge two records of one child.",
    subject: "merge.subject",
    body: ["merge.joined", "merge.stillWorks", "{{verify_note}}"],
    parts: { verify: { slot: "verify_note", when: "If staff must confirm the guardian", words: "merge.verify" } },
  },
  guardianVerified: {
    name: "Guardian confirmed",
    when: "Staff confirm a guardian after a merge.",
    subject: "merge.verifiedSubject",
    body: ["merge.verified", "late.follow"],
  },
  rankingSettled: {
    name: "List of schools settled",
    when: "Staff choose between two rankings.",
    subject: "merge.rankingSubject",
    body: ["merge.ranking", "late.follow"],
  },
} as const satisfies BuiltIns;
