export const tracking = {
  receipt: {
    subject: "Application received: {{confirmation_code}}",
    received: "Fairseat received a school application on {{time}}. Its confirmation code is {{confirmation_code}}.",
    child: "Child: {{student_name}}",
    born: "Date of birth: {{date}}",
    grade: "Grade: {{grade}}, for the {{year}} school year",
    late: "It arrived after the deadline, so it is marked late.",
    unanswered: "A required question has no answer yet. Please change the application to add it.",
    follow: "See where it stands at {{link}}",
    notYours: "If you did not apply, someone typed your address by mistake. You can ignore this message.",
  },
  lostCode: {
    subject: "Your Fairseat confirmation codes",
    intro: "These Fairseat confirmation codes are on file for this address:",
    line: "{{confirmation_code}}: grade {{grade}}, {{year}}, received {{time}}",
    follow: "Enter a code at {{link}} to open its application. If you did not ask for this, ignore it.",
  },
  schoolAsks: {
    subject: "A school needs something from you",
    body:
      "A school needs something from you for the application {{confirmation_code}}. Read the request and answer it at {{link}}",
  },
  guardianInvitation: {
    subject: "You are invited to follow a child on Fairseat",
    body: "A parent or guardian invites you to follow their child's school application on Fairseat.",
    link: "Accept here: {{link}}",
    terms:
      "The link works once, for {{days}} days, and asks for the child's first name. Do not pass it on. If you were not expecting it, you can ignore it.",
  },
};
