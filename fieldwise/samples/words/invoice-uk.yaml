date_pattern: >-
  {dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}/{mm}/{yy} | {d} {month} {yyyy} | {d} {mon} {yyyy} |
  {dd}-{mon}-{yyyy} | {yyyy}-{mm}-{dd} | {dd}.{mm}.{yyyy}
one_thousand: 1,000.00 | 1,000.00 | 1,000.00 | 1000.00
money: £{figure} | £{figure} | £ {figure} | GBP {figure} | {figure} GBP | {figure}
currency: GBP
levy: VAT
rate: 20
reduced_rate: 5
vat_id: GB {###} {####} {##} | GB{#########}
vat_id_label: VAT No. | VAT Number | VAT Reg. No. | VAT ID | VAT | VAT registration number
register: 0{#######}
iban: GB{##} {????} {####} {####} {####} {##}
register_label: Company No. | Registered in England no. | Company Reg. | CRN
currency_sign: £ | GBP
