# An American mutual fund, with its statement of additional information.
Company: Trust | Trust | Trust | Company | Corporation
Fund: Fund | Fund | Fund | Portfolio
Shares: shares | shares | Shares
Board: Board | Board of Trustees | Trustees
Custodian: Custodian
custodian.role: custodian | custodian | custodian | Custodian
manager.role: investment adviser | investment adviser | investment advisor | investment manager | {Manager}
Manager/Delegate: >-
  Adviser/Sub-Adviser | Adviser/Sub-Adviser | Advisor/Sub-Advisor | Investment Adviser/Sub-Adviser | Investment Advisor/Subadvisor |
  Manager/Subadviser | Investment Manager/Sub-Adviser
regulator: SEC | Securities and Exchange Commission
home: Delaware | the State of {Delaware|New York|Maryland|California} | the Commonwealth of Massachusetts
law: the {1940 Act|Investment Company Act of 1940, as amended|Investment Company Act}
form: LLC | LLC | Inc. | L.P. | LP | Company | Corporation | L.L.C. | Corp.
manager: >-
  {house} {managing}, {LLC|LLC|Inc.|Inc.|L.P.} | {house} {managing} {form} | {house} {managing} {form} | The {house} Group, Inc. |
  {house} Fund Advisors | {house} & {Co.|Company}{|, LLC|, Inc.} | {house} {managing} {where} {form}
custodian: >-
  {bank_house} Bank{,|,|} N.A. | {bank_house} Bank{,|} National Association | {bank_house} Bank {and|&} Trust Company | The {bank_house} Trust Company |
  The Bank of {|New }{town} {|{invented}} | {bank_house} & Co. | {?}.{?}. Bank{, N.A.| National Association} | The {bank_house} National Bank | {invented}bank, N.A.
where: (US) | (USA) | Americas | North America | U.S.
umbrella: "{house} {Funds|Series|Investment|ETF|Mutual Funds|Advisors} {Trust|Trust|Trust II|Series Trust} | {house} Funds, Inc."
vehicle: an open-end management investment company organized {as a statutory trust |}under the laws of {home}
entity: a {limited liability company|corporation|limited partnership}
register: the {regulator} under file number 801-{#####}
date: "{month} {day}, {year}"
money: "${n}{|0|00|5},000"
currency: U.S. dollars | USD
road: "{{n}{##}|{n}{#}|One|{n}{###}} {|North |West }{family} {Street|Avenue|Boulevard|Plaza|Drive}{||, Suite {n}00}"
city: "{New York, New York|Boston, Massachusetts|Chicago, Illinois|Milwaukee, Wisconsin|San Francisco, CA|Kansas City, MO|{town}, PA|Denver, Colorado} {#####}"
country: USA
address: "{road}, {city}"
address_lines: "{road} = {city}"
local_tax: >-
  Each {Fund} intends to qualify as a regulated investment company under Subchapter M of the Internal Revenue Code, and so must distribute at least 90% of its taxable income each year.
outline: supplements | definitions | policies | risks | management | dealing | valuation | fees | taxation | notice | general
chapter.management: "{Management of the {Fund}s|Fund Management|Investment Advisory and Other Services|Management|Who Manages the {Fund}s} | manager | team | delegate? | directors | administrator | distributor | custodian | network? | auditor | conflicts"
supplement.title: "{sub} | Fund Summary – {sub} | {sub} Summary"
supplement: objective | facts | policy | exposure | hazards | performance | advice
directory.title: Service Providers | For More Information | Fund Service Providers | Additional Information
directory: >-
  {Investment Adviser|Investment Advisor|{Manager}} = {manager} = {address_lines} | {Delegate} = {delegate} = {address_lines} |
  {Custodian|Custodian|Custodian and Fund Accountant|Custodian and Securities Lending Agent} = {custodian} = {address_lines} |
  {Administrator|Fund Administrator} = {administrator} = {address_lines} | {Transfer Agent|Transfer and Dividend Disbursing Agent} = {registrar} = {address_lines} |
  {Distributor|Principal Underwriter} = {distributor} = {address_lines} | Independent Registered Public Accounting Firm = {auditor} = {address_lines} |
  {Legal Counsel|Counsel} = {counsel} = {address_lines}
manager.appointed: >-
  {manager}{ {manager.tag}|}, {located at|with offices at|whose principal place of business is} {address}, {serves as|is|acts as} {the |}{manager.role} {to|for|of} {the|each} {Fund}. |
  {The|Each} {Fund}'s {manager.role} is {manager}{ {manager.tag}|}{|, {address}|, located at {address}|, a subsidiary of {parent}}. |
  {manager} {manager.tag} {is|serves as} the {Fund}{'s|s'|’s} {manager.role}. | {manager}, {address}, {is|serves as} the {Fund}'s {manager.role}. |
  The {Company} has entered into an {investment advisory|investment management} agreement with {manager} {manager.tag}, under which the {Manager} manages the {Fund}'s investments subject to the supervision of the {Board}. |
  {manager} {manager.tag}, {entity} {founded|organized} in {year}, {provides investment advisory services to|manages the investments of|has overall responsibility for the management of} {the|each} {Fund}. |
  {The|Each} {Fund} is {managed|advised} by {manager}{ {manager.tag}|}, {a registered investment adviser|an indirect, wholly owned subsidiary of {parent}}. |
  Subject to the {oversight|general supervision} of the {Board}, {manager} {serves as|is the} {manager.role} {to|of} the {Fund}s and manages their business affairs.
custodian.appointed: >-
  {custodian}{| (the “Custodian”)| (“{???}”)}, {|located at }{address}, {serves as|is the|acts as} custodian {of|for} the {{Fund}'s assets|{Fund}s|{Company}|assets of each {Fund}|{Fund}'s cash and securities}. |
  {custodian}{| (the “Custodian”)} {serves as|is} the {Fund}{'s|s'|’s} custodian{| pursuant to a Custody Agreement| and fund accounting agent}. |
  The {Fund}'s {custodian is|assets are held in custody by|securities and cash are held under a custodian agreement by} {custodian}, {address}. |
  Pursuant to a custody agreement {between the {Company} and|with} {custodian}{| (the “Custodian”)}, {|located at }{address}, the Custodian holds the portfolio securities of each {Fund}. |
  The {Company} has {retained|selected|appointed} {custodian} {as|to serve as} custodian of its assets.
topic.custodian: >-
  {Custodian|Custodian|Custody of Assets|Custodian and Fund Accountant} | {custodian.appointed} |
  The Custodian {is responsible for safeguarding|holds and controls} the {Fund}'s cash and securities, handles the receipt and delivery of securities, and collects interest and dividends. |
  The Custodian does not {determine the investment policies of the {Fund} or decide|take part in deciding} which securities the {Fund} will buy or sell. | {custodian.former} |
  The Custodian may employ foreign sub-custodians{|, such as {other_bank},} in accordance with Rule 17f-5 under {law}.
