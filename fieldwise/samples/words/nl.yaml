month: >-
  januari | februari | maart | april | mei | juni | juli | augustus | september | oktober | november |
  december
mon: jan | feb | mrt | apr | mei | jun | jul | aug | sep | okt | nov | dec
n: "{1|2|3|4|5|6|7|8|9}"
given: >-
  Anouk | Bas | Daan | Eva | Femke | Gerrit | Hanneke | Ingrid | Jan | Joost | Kees | Lotte | Maarten | Niels |
  Pieter | Roos | Sanne | Thijs | Willem | Wouter | Marijke | Bram | Els | Ruud
root: >-
  Aal | Berg | Broek | Dijk | Eik | Groen | Haar | Hoog | Kamp | Leeuw | Meer | Nieuw | Oost | Rijs | Veen |
  Water | West | Zand | Zwaan
family: >-
  {van|van der|van den|de|ter} {root}{|en} | {root}{stra|sma|man|huis|ink|ers} |
  {Jansen|Bakker|Visser|Smit|Mulder|Peeters|Claes|de Jong|Bos|Vos}
person: "{given} {family} | {?}.{?}. {family}"
town: >-
  {root}{dam|hoven|wijk|drecht|zijl|voort} |
  {Amsterdam|Rotterdam|Utrecht|Den Haag|Eindhoven|Groningen|Antwerpen|Gent}
coined: "{root}{tech|net|zorg|bouw|plan}"
noun: >-
  Bloem | Boek | Brug | Dak | Duin | Fiets | Haven | Hout | Huis | Kaas | Kantoor | Koffie | Land | Licht |
  Markt | Molen | Noord | Polder | Reis | Stad | Ster | Tuin | Vis | Wind | Winkel | Zee | Zon
trade: >-
  Advies | Automatisering | Bouw | Groothandel | Installatietechniek | Transport | Holding | Media | Nederland |
  Techniek | Vastgoed | Webdiensten | Zorg | Beheer
legal_form: B.V. | B.V. | BV | N.V. | V.O.F. | bvba | NV | b.v.
company: >-
  {brand} {legal_form} | {brand} {trade} {legal_form} | {surname} {trade}{| {legal_form}} |
  {noun}{huis|winkel|groep|werk} {legal_form} | {Stichting|Vereniging|Hotel|Café} {De|Het} {noun} |
  {Gemeente|Ziekenhuis} {town} | {Bakkerij|Garage|Drukkerij|Bouwbedrijf} {surname} | {brand}
bank: "{root}bank | {brand} Bank"
street: "{root}{straat|weg|laan|plein|gracht|kade} {n}{|{#}|{##}|-{?}}"
building: Postbus {n}{###} | Gebouw {?} | Unit {n}
postal_line: "{n}{###}{| }{??} {town} | {n}{###} {town}"
country: Nederland | NL | België | The Netherlands
phone: 0{n}{#}-{#######} | +31 (0){n}{#} {###} {####} | 06 {########}
