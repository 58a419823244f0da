# The firms around a fund. `house` is the manager's group, and `bank_house` the custodian's.
# Each domicile gives its own `form`, `where`, `branch` and `address`.
marque: >-
  {invented} | {invented} | {invented} | {coined} | {compound} | {everyday} | {family} | {family} | {emblem} | {town} |
  {???} | {???} | {????} | {??} | {?}&{?} | {family} {family} | {invented} {family} | {family} & {family} | {?}.{?}. {family} |
  {?}. {family} {invented} | {generic} {everyday} | {generic} {invented} | {everyday} {Street|Square|Lane|Rock|Bridge|Tree} |
  {???} {invented} | {invented}-{invented} | {everyday}{Rock|Tree|Bridge|Star|Point|Stone|Bay|West} | {family} Brothers {family} |
  {de|van|von|La|Le} {invented} | {invented} {de|van|von} {invented} | {invented} {Générale|Frères|Privée|Nordic|Union} |
  {family}, {family} & {family} | {invented} {###} | {al|ar|bel|cor|ex|nor|ve}{vdn|iq|mundo|tis|via} | {??}{invented}
house: "{marque}"
bank_house: "{marque} | {marque} | {marque} | {marque} | {marque} | {marque} | {marque} | {house}"
managing: >-
  Asset Management | Asset Management | Investment Management | Investment Management | Fund Management | Fund Managers |
  Global Investors | Investments | Investment | Capital Management | Capital | Management Company | Management | Funds Management |
  Investment Partners | Partners | Fund Services | Fund Solutions | Global Advisors | Advisors | Advisers | Investors | Invest |
  Investment Funds | Investment Services | Global Asset Management | {Global|International|Alternative|European} {Fund Managers|Investments|Management} |
  Wealth Management | Management & Research | Associates | Group | International | {everyday} Funds | Asset Managers | Investment Solutions
banking: >-
  Bank | Bank | Bank | Bank International | Bank Europe | Bank & Trust | Bank and Trust | Securities Services | Investor Services |
  Investor Services Bank | Custodial Services | Fiduciary Services | Trustee Services | Depositary Services | Trust Company | Trust |
  Global Services | Private Bank | International | Continental Europe | Europe | & Cie | & Co. | Fund Services | Institutional Trust Services |
  Trustee and Depositary Services | Financial Services | Depositary
manager: >-
  {house} {managing} {form} | {house} {managing} {form} | {house} {managing} {where} {form} | {house} {managing} {where} {form} |
  {house} {where} {form} | {house} {managing} {form} | {marque} {managing} {where} {form} | {house} {|Europe|International} {form}
custodian: >-
  {bank_house} {banking} {bank_form} | {bank_house} {banking} {where} {form} | {bank_house} {banking} {where} {form} | {bank_house} {banking} {form} |
  {bank_house} {banking} {branch_form} | {bank_house} {banking} {branch_form} | {bank_house} {branch_form} |
  The Bank of {|New }{town} {|{invented}} {{where} {form}|{branch_form}} | {bank_house} {where} {bank_form} | {native_bank}
foreign_form: S.A. | SE | SA/NV | GmbH | plc | AG | N.V. | N.A. | S.C.A. | AB (publ) | S.p.A. | PLC | A/S
branch_form: "{foreign_form}{, {branch}|, {branch}|, {branch}|, {branch}| - {branch}| ({branch})}"
abroad_form: Limited | Ltd | LLP | LLC | Inc. | L.P. | GmbH | AG | SAS | B.V. | Pte. Ltd. | Co., Ltd. | S.A. | plc | AB
abroad: "{|||(UK)|(US)|(Asia)|(Hong Kong)|(Singapore)|(Japan)|North America|International|(Switzerland)|Deutschland|France}"
delegate: "{house} {managing} {abroad} {abroad_form} | {marque} {managing} {abroad} {abroad_form}"
administrator: "{{bank_house}|{bank_house}|{marque}} {Fund Services|Fund Administration|Administration Services|International Fund Services|Investor Services} {|{where}} {form}"
registrar: "{{bank_house}|{house}|{marque}} {Transfer Agency|Registrars|Shareholder Services|Financial Data Services|Asset Servicing} {|{where}} {form}"
distributor: "{{house}|{house}|{marque}} {Distributors|Distribution|Securities|Funds Distributor|Markets|International|Financial Services} {abroad_form}"
auditor: "{{???}|{????}|{family} & {family}|{invented}{family}|{family} {invented}} {|Audit} {audit_form}"
audit_form: LLP
counsel: "{{family} & {family}|{family} {family}|{invented}, {family} & {family}|{invented} {invented}} {|LLP|LLP}"
parent: "{{house}|{marque}} {Group|Holdings|Financial Group|Holding|Corporation|Financial} {plc|Inc.|AG|S.A.|N.V.|Limited|SE}"
bank_parent: "{bank_house} {Group|Holdings|Financial Corporation|Corporation|Bancorp} {|plc|Inc.|AG|S.A.}"
other_manager: "{marque} {managing} {|{where}} {form} | {marque} {managing} {abroad} {abroad_form} | {marque} {managing} | {house} {managing} {abroad} {abroad_form}"
other_bank: "{marque} {banking} {|{where}} {form} | {marque} {banking} {foreign_form} | {marque} Bank | Bank of {town} | Banco {invented} S.A."
local_bank: "{other_bank} | {other_bank} | {bank_house} {Bank|Bank International|Banking Corporation} {foreign_form}{|, {town} Branch} | The {town} and {town} Banking Corporation Limited"
markets: >-
  Argentina | Australia | Austria | Belgium | Brazil | Canada | Chile | China | Czech Republic | Denmark | Egypt | Finland | France | Germany | Greece |
  Hong Kong | Hungary | India | Indonesia | Israel | Italy | Japan | Kenya | Malaysia | Mexico | New Zealand | Norway | Peru | Poland | Portugal |
  Singapore | South Africa | South Korea | Spain | Sweden | Switzerland | Taiwan | Thailand | Turkey | United Arab Emirates
employer: "{other_manager} | {other_manager} | {other_bank} | {other_bank} | {marque} | {marque} {trade}"
strategy: >-
  {Global|European|US|Asian|Emerging Markets|Japan|Euro|World|International|Sustainable|Strategic|Dynamic|{everyday}} {Equity|Bond|High Yield|Credit|Absolute Return|Multi-Asset|Income|Macro|Total Return|Small Cap|Convertible|Long/Short Equity|Short Duration|Growth|Value|Opportunities}
sub: "{house} {strategy} Fund | {house} {strategy} Fund | {strategy} {Fund|Portfolio} | {house} Funds – {strategy}"
level: >-
  {100|150|200|250|300|350|400|500} | {100|150|200|250|300|400|500|600|800} | {n}{00|50} | {n}{#}{0|5} | {1|2|3}{n}0 |
  {30|40|50|60|75|80|110|120|125|175} | {1000|1200|1500|2000|2500|3000|{n}{n}00}
year: "{199{#}|200{#}|201{#}|201{#}|202{0|1|2|3}}"
day: "{{n}|1{#}|2{0|1|2|3|4|5|6|7|8}}"
date: "{day} {month} {year}"
currency: EUR | USD | GBP | CHF | Euro | US Dollar | Sterling | JPY
money: "{EUR |USD |€|$|£|US$}{n}{|0|00|5},000{|,000}"
fee: "{0|0|0|1|1|2}.{{#}{0|5}|{##}}%"
tiny_fee: "0.0{n}{|5}%"
limit: "{5|10|10|15|20|20|25|30|35|40|49}%"
most: "{51|60|65|67|70|75|80|80|85|90|95|100}%"
days: two | three | four | five | ten | 14 | 30 | thirty (30) | 60 | ninety (90)
nation_adjective: England and Wales | Delaware | Germany | France | Switzerland | Singapore | the Netherlands | Belgium | New York | Japan
far_address: >-
  {n}{#} {family} {Street|Square|Place} = London {EC|WC|SW}{n} {n}{??} = United Kingdom | {n}{##} {family} {Avenue|Street} = {New York, NY|Boston, MA|Chicago, IL} {#####} = USA |
  {invented}strasse {n}{#} = {#####} {Frankfurt am Main|Munich|Hamburg} = Germany | {n}{#}, boulevard {invented} = 750{##} Paris = France
index: "{{????}|{invented}|{?}&{?}} {World|Europe|Global Aggregate|Emerging Markets|500|All Share|High Yield|Government Bond} {|Total Return |Net }Index"
