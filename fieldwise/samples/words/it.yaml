month: >-
  gennaio | febbraio | marzo | aprile | maggio | giugno | luglio | agosto | settembre | ottobre | novembre |
  dicembre
mon: gen | feb | mar | apr | mag | giu | lug | ago | set | ott | nov | dic
n: "{1|2|3|4|5|6|7|8|9}"
given: >-
  Alessandro | Andrea | Chiara | Davide | Elisa | Federica | Francesco | Giorgio | Giovanna | Giuseppe | Laura |
  Lorenzo | Luca | Matteo | Paola | Roberto | Silvia | Stefano
family: >-
  Russo | Ferrari | Esposito | Bianchi | Romano | Colombo | Ricci | Marino | Greco | Bruno | Gallo | Conti |
  De Luca | Mancini | Giordano | Lombardi | Moretti | Barbieri | Fontana
person: "{given} {family} | {family} {given}"
town: "{Castel|Monte|Borgo|Villa}{franco|nuovo|rosso|verde} | {Roma|Milano|Torino|Napoli|Bologna|Firenze|Verona}"
coined: "{Ital|Tecn|Edil|Eur|Mec}{o|a|i}{form|plast|data|gas|sud}"
noun: >-
  Aurora | Bosco | Casa | Colle | Faro | Fiore | Giardino | Lago | Luce | Mare | Monte | Piazza | Ponte |
  Porto | Sole | Stella | Terra | Torre | Valle
trade: Costruzioni | Servizi | Trasporti | Impianti | Informatica | Italia | Forniture | Consulenza | Alimentari
legal_form: S.r.l. | S.r.l. | SRL | S.p.A. | SpA | S.n.c. | S.a.s. | srl
company: >-
  {brand} {legal_form} | {surname} {trade} {legal_form} | {brand} {trade} {legal_form} |
  {Albergo|Ristorante|Studio|Officina} {{noun}|{family}} | {Comune|Università} di {town} |
  F.lli {family} {legal_form} | {brand} di {person}
bank: Banca di {town} | Credito {noun}
street: "{Via|Viale|Corso|Piazza} {{noun}|{person}}{|,} {n}{|{#}}"
building: Zona Industriale | Scala {?}
postal_line: "{#####} {town}{| ({??})}"
country: Italia | IT | Italy
phone: 0{n} {########} | +39 0{n}{#} {######}
