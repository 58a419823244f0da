date_pattern: >-
  {mm}/{dd}/{yyyy} | {mm}/{dd}/{yyyy} | {m}/{d}/{yyyy} | {m}/{d}/{yy} | {mm}/{dd}/{yy} | {month} {d}, {yyyy} |
  {mon} {d}, {yyyy} | {mon} {dd}, {yyyy} | {yyyy}-{mm}-{dd} | {dd}-{mon}-{yyyy}
one_thousand: 1,000.00 | 1,000.00 | 1,000.00 | 1000.00
money: ${figure} | ${figure} | ${figure} | $ {figure} | USD {figure} | {figure} USD | {figure}
currency: USD
levy: Tax | Sales Tax
rate: 4 | 5.5 | 6 | 6.25 | 7 | 7.25 | 8.25 | 8.875 | 9.5
percent: "{figure}%"
vat_id: "{##}-{#######}"
vat_id_label: Tax ID | EIN | Federal ID
register: "{??}{######}"
iban: "{##########}"
bic: 0{########}
register_label: "License # | Registration No."
iban_label: "Account No. | Account | Account #"
bic_label: Routing | ABA
currency_sign: $ | $ | USD
foreign: EUR | CAD | GBP | MXN
legal_form: >-
  Inc. | Inc. | Inc | LLC | LLC | Corp. | Corporation | LLP | Co. | L.L.C. | Incorporated | Company | PC
phone: >-
  ({n}{##}){| }555-01{##} | {n}{##}-555-01{##} | {n}{##}.555.01{##} | +1 {n}{##} 555 01{##} | 1-800-555-01{##}
