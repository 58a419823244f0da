# British wording, in India.
money: Rs. {figure} | Rs {figure} | INR {figure} | {figure} | {figure} INR
currency: INR
currency_sign: Rs. | INR
levy: GST | IGST | Service Tax
rate: 18 | 12 | 28
legal_form: Pvt. Ltd. | Private Limited | Pvt Ltd | Ltd. | LLP | Enterprises
street: >-
  {Plot|Shop|Flat} No. {n}{#}, {invented} {Nagar|Road|Complex|Layout} |
  {n}{#}/{n}, {n}th Cross, {invented} Main Road | Sector {n}{#}, {noun} Park
postal_line: "{Mumbai|Delhi|Bengaluru|Pune|Chennai|{invented}pur|{invented}bad}{ -|,|} {n}{#####}"
country: India | IN
phone: +91 {#####} {#####} | 0{##}-{########}
vat_id: "{##}{?????}{####}{?}1Z{#}"
vat_id_label: GSTIN | GST No. | GST Registration No
tax_no: "{?????}{####}{?}"
tax_no_label: PAN | PAN No.
register: U{#####}{??}20{##}PTC{######}
register_label: CIN
iban: "{############}"
iban_label: A/c No.
bic_label: IFSC
