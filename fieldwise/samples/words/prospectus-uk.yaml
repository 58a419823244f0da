# A British open-ended investment company.
Company: Company | Company | Company | Scheme
Fund: Fund | Fund | Sub-fund | Sub-Fund
Custodian: Depositary | Depositary | Depositary | Trustee
Board: Directors
Manager/Delegate: >-
  ACD/Investment Manager | ACD/Investment Adviser | ACD/Investment Manager | Authorised Corporate Director/Investment Manager |
  Authorised Corporate Director/Investment Adviser | Manager/Investment Adviser | Authorised Fund Manager/Investment Manager
manager.role: "{Manager} | {Manager} | {Manager} | authorised corporate director | Authorised Corporate Director"
regulator: FCA | Financial Conduct Authority
home: England and Wales | England | Scotland
law: the {COLL Sourcebook|FCA Rules|OEIC Regulations|Regulations}
form: Limited | Limited | Limited | Limited | Ltd | Ltd | plc | LLP
bank_form: plc | plc | Limited | PLC
where: (UK) | UK | UK | (International) | (GB)
branch: London Branch | UK Branch
native_bank: "{bank_house} {Trustees|Trustee and Depositary Services|Depositary Company|Trustee Company} {|UK }Limited"
umbrella: "{house} {Investment Funds|Portfolio Funds|UK Funds|Multi-Asset Funds|Investments} {ICVC|OEIC|ICVC|(1)}"
vehicle: an {open-ended |}investment company with variable capital incorporated in {home} under number IC000{###}
entity: a {private company limited by shares|private limited company|public limited company}
register: Companies House under company number 0{#######}
road: "{n}{|{#}} {family} {Street|Square|Place|Lane|Wharf} | {family} House, {n}{#} {town} {Road|Street}"
city: London {EC|E|SW|WC}{n}{|M|V} {n}{??} | {Edinburgh EH|Leeds LS|Bristol BS}{n} {n}{??}
country: United Kingdom | England | UK
local_tax: >-
  Each {Fund} is exempt from UK tax on capital gains, and pays corporation tax at 20% on its taxable income after the deduction of management expenses.
