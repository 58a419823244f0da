# British wording, for a customer who pays in euros.
one_thousand: 1,000.00 | 1,000.00 | 1000.00 | 1.000,00 | 1 000.00
money: €{figure} | € {figure} | {figure} € | EUR {figure} | {figure} EUR
currency: EUR
rate: 19 | 20 | 21 | 23
reduced_rate: 6 | 7 | 9
currency_sign: € | EUR
legal_form: >-
  Ltd | Limited | GmbH | B.V. | S.A. | S.à r.l. | AB | Oy | A/S | ApS | s.r.o. | Sp. z o.o. | OÜ | AG | SE |
  Lda | Kft. | AS
postal_line: "{#####} {town} | {??}-{####} {town} | {town} {n}{|{#}}"
country: Ireland | Luxembourg | Sweden | Denmark | Poland | Germany | Netherlands | Austria | Finland
vat_id: "{IE|LU|SE|DK|PL|ATU}{########}"
