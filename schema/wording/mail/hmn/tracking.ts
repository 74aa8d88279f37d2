export const tracking = {
  receipt: {
    subject: "Txais tau daim ntawv thov lawm: {{confirmation_code}}",
    received:
      "Fairseat txais tau ib daim ntawv thov kawm thaum {{time}}. Nws tus code lees paub yog {{confirmation_code}}.",
    child: "Me nyuam: {{student_name}}",
    born: "Hnub yug: {{date}}",
    grade: "Qib: {{grade}}, rau xyoo kawm {{year}}",
    late: "Nws tuaj tom qab hnub kawg, thiaj raug cim tias lig.",
    unanswered: "Muaj ib lo lus nug uas yuav tsum teb tseem tsis tau teb. Thov hloov daim ntawv thov kom teb nws.",
    follow: "Saib nws mus txog twg ntawm {{link}}",
    notYours:
      "Yog koj tsis tau thov, muaj neeg sau yuam kev koj qhov chaw tiv tauj. Tsis txhob quav ntsej tsab ntawv no.",
  },
  lostCode: {
    subject: "Koj cov code lees paub Fairseat",
    intro: "Cov code lees paub Fairseat no teev nrog qhov chaw tiv tauj no:",
    line: "{{confirmation_code}}: qib {{grade}}, {{year}}, txais tau thaum {{time}}",
    follow:
      "Ntaus ib tus code ntawm {{link}} los qhib nws daim ntawv thov. Yog koj tsis tau thov, tsis txhob quav ntsej.",
  },
  schoolAsks: {
    subject: "Ib lub tsev kawm ntawv xav tau ib yam ntawm koj",
    body:
      "Ib lub tsev kawm ntawv xav tau ib yam ntawm koj rau daim ntawv thov {{confirmation_code}}. Nyeem thiab teb ntawm {{link}}",
  },
  guardianInvitation: {
    subject: "Koj raug caw los taug qab ib tus me nyuam hauv Fairseat",
    body:
      "Ib tus niam txiv los sis tus saib xyuas caw koj los taug qab nws tus me nyuam daim ntawv thov kawm hauv Fairseat.",
    link: "Txais ntawm no: {{link}}",
    terms:
      "Txoj link siv tau ib zaug, tsis pub dhau {{days}} hnub, thiab yuav nug tus me nyuam lub npe. Tsis txhob xa rau lwm tus. Yog koj tsis paub txog, tsis txhob quav ntsej.",
  },
};
