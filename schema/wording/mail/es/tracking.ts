export const tracking = {
  receipt: {
    subject: "Solicitud recibida: {{confirmation_code}}",
    received: "Fairseat recibió una solicitud escolar el {{time}}. Código de confirmación: {{confirmation_code}}.",
    child: "Niño o niña: {{student_name}}",
    born: "Fecha de nacimiento: {{date}}",
    grade: "Grado: {{grade}}, año escolar {{year}}",
    late: "Llegó después de la fecha límite, así que se marcó como tardía.",
    unanswered: "Falta responder una pregunta obligatoria. Cambie la solicitud para agregar la respuesta.",
    follow: "Vea el estado en {{link}}",
    notYours: "Si usted no presentó la solicitud, alguien escribió su dirección por error. Puede ignorar este mensaje.",
  },
  lostCode: {
    subject: "Sus códigos de confirmación de Fairseat",
    intro: "Códigos de confirmación de Fairseat para esta dirección:",
    line: "{{confirmation_code}}: grado {{grade}}, {{year}}, recibida el {{time}}",
    follow: "Escriba un código en {{link}} para abrir su solicitud. Si no pidió esto, ignórelo.",
  },
  schoolAsks: {
    subject: "Una escuela necesita algo de usted",
    body:
      "Una escuela necesita algo de usted para la solicitud {{confirmation_code}}. Lea lo que pide y responda en {{link}}",
  },
  guardianInvitation: {
    subject: "Le invitan a seguir a un niño o niña en Fairseat",
    body: "Un padre o tutor le invita a seguir la solicitud escolar de su hijo o hija en Fairseat.",
    link: "Acepte en {{link}}",
    terms:
      "El enlace sirve una vez, por {{days}} días y pide el nombre del menor. No lo reenvíe. Si no lo esperaba, ignórelo.",
  },
};
