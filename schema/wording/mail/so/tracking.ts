export const tracking = {
  receipt: {
    subject: "Codsiga waa la helay: {{confirmation_code}}",
    received: "Fairseat wuxuu helay codsi dugsi {{time}}. Koodhkiisa xaqiijintu waa {{confirmation_code}}.",
    child: "Ilmaha: {{student_name}}",
    born: "Taariikhda dhalashada: {{date}}",
    grade: "Fasalka: {{grade}}, sannad-dugsiyeedka {{year}}",
    late: "Wuxuu yimid waqtiga kama dambaysta ah kadib, markaa waxaa lagu calaamadiyay inuu daahay.",
    unanswered: "Su'aal qasab ah weli lagama jawaabin. Fadlan beddel codsiga si aad jawaabta ugu darto.",
    follow: "Halka uu marayo ka arag {{link}}",
    notYours: "Haddii aadan codsan, qof ayaa cinwaankaaga si khalad ah u qoray. Fariintan waad iska dhaafi kartaa.",
  },
  lostCode: {
    subject: "Koodhadhkaaga xaqiijinta ee Fairseat",
    intro: "Koodhadhkan xaqiijinta ee Fairseat ayaa cinwaankan ku diiwaangashan:",
    line: "{{confirmation_code}}: fasalka {{grade}}, {{year}}, la helay {{time}}",
    follow: "Koodh ka geli {{link}} si aad codsigiisa u furto. Haddii aadan tan codsan, iska dhaaf.",
  },
  schoolAsks: {
    subject: "Dugsi ayaa wax kaaga baahan",
    body: "Dugsi ayaa wax kaaga baahan codsiga {{confirmation_code}}. Dalabka ka akhri oo kaga jawaab {{link}}",
  },
  guardianInvitation: {
    subject: "Waxaa lagugu casuumay inaad ilmo kala socoto Fairseat",
    body: "Waalid ama masuul ayaa kugu casuumaya inaad Fairseat kala socoto codsiga dugsiga ee ilmihiisa.",
    link: "Halkan ka aqbal: {{link}}",
    terms:
      "Linkigu wuxuu shaqeeyaa hal mar, muddo {{days}} maalmood ah, wuxuuna ku weydiinayaa magaca koowaad ee ilmaha. Cid kale ha u gudbin. Haddii aadan filayn, waad iska dhaafi kartaa.",
  },
};
