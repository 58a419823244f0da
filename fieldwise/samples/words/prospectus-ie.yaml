# An Irish ICAV, investment company or unit trust.
Company: Company | Company | ICAV | ICAV
Fund: Fund | Fund | Fund | Sub-Fund | Portfolio
Custodian: Depositary | Depositary | Depositary | Depositary | Custodian | Custodian | Trustee
Manager/Delegate: >-
  Manager/Investment Manager | Manager/Investment Manager | Manager/Investment Manager | Manager/Investment Manager |
  Management Company/Investment Manager | AIFM/Investment Manager | Manager/Investment Advisor |
  Investment Manager/Sub-Investment Manager | Investment Manager/Sub-Adviser
regulator: Central Bank
home: Ireland
law: the {UCITS Regulations|Regulations|Central Bank UCITS Regulations}
form: Limited | Limited | Limited | Limited | Limited | Ltd | Ltd. | DAC | Designated Activity Company
bank_form: plc | DAC | Limited | p.l.c.
audit_form: "{|Ireland|Ireland LLP}"
where: (Ireland) | (Ireland) | (Ireland) | Ireland | Ireland | (Europe) | Europe | (Dublin)
branch: Dublin Branch | Dublin Branch | Ireland Branch | Irish Branch
native_bank: "{bank_house} {Custodial|Fiduciary|Trustee|Depositary} Services (Ireland) {Limited|DAC}"
umbrella: "{house} {Funds|Global Funds|UCITS|ETFs|Investment Funds|Investments|Funds II} {plc|ICAV|ICAV|p.l.c.|Public Limited Company}"
vehicle: an {open-ended |}umbrella {fund|investment vehicle with variable capital and} with segregated liability between sub-funds {registered|established} in Ireland
entity: a {private limited company|limited liability company|private company limited by shares|designated activity company}
register: the Companies Registration Office under {registration |}number {n}{#####}
road: "{n}{|{#}} {{family}|Sir {given} {family}'s|{given}'s} {Quay|Square|Street|Dock|Road} | {family} {House|Court}, {IFSC|{family} Street|International Financial Services Centre}"
city: Dublin {1|2|2|4} | Dublin {1|2}{,|} D0{n} {??}{##}
country: Ireland
local_tax: >-
  The {Company} qualifies as an investment undertaking under Section 739B of the Taxes Act and is not chargeable to Irish tax on its income and gains, although tax at {25|41}% may arise on a chargeable event.
