# How a prospectus names its service providers. A capitalised slot is a role, such as `Custodian`
# for "Depositary Bank", and its lower-case twin is the firm. `*` marks bold text.
Shares: Shares | Shares | Shares | shares | Units
Board: Board of Directors | Directors | Directors | Board
address: "{road}, {city} | {road}, {city}, {country}"
address_lines: "{road} = {city} = {country} | {road} = {city}"
custodian.role: "{Custodian} | {Custodian} | depositary | depositary | depositary bank | custodian"
manager.role: "{Manager}"
custodian.tag: (the “{Custodian}”) | (the "{Custodian}") | (the “*{Custodian}*”) | (“{???}” or the “{Custodian}”) | (hereinafter {referred to as |}the “{Custodian}”)
manager.tag: (the “{Manager}”) | (the "{Manager}") | (the “*{Manager}*”) | (“{{???}|{house}}” or the “{Manager}”) | (“{????}”) | (hereinafter {referred to as |}the “{Manager}”)
appointed: appointed | appointed | appointed | designated | engaged | retained
under: Pursuant to | Under | By | Under the terms of | In accordance with | By virtue of
dated: dated {date} | effective {as of|from} {date} | dated {date}{,|} as amended | entered into for an unlimited period
seat: "{having its|with its|with} registered office at {address} | whose registered office is at {address} | {entity} incorporated under the laws of {home} | {of|located at} {address}"
successor: >-
  or {any|such} {successor|other person|other company|successor thereto} {duly |}appointed {in accordance with the requirements of the {regulator}|from time to time|in its place} |
  or such other {entity|person or persons} as may {from time to time |}be appointed {by the {Company}|with the prior approval of the {regulator}}

authority: >-
  the European Central Bank (ECB) | the Federal Financial Supervisory Authority (BaFin) | the Prudential Regulation Authority | the Central Bank of Ireland |
  the Commission de Surveillance du Secteur Financier (the “CSSF”) | the Financial Conduct Authority | the U.S. Securities and Exchange Commission | the National Bank of Belgium

custodian.appointed: >-
  The {{Company}|{Company}|{Manager}|{Board}} has {appointed} {custodian}{|| {custodian.tag}|, {seat},} {as|to act as|as the|as its} {custodian.role}{| of the {Company}| of its assets| of all of the {Company}'s assets}{| pursuant to the {Custodian} Agreement| under an agreement {dated}}. |
  {custodian}{|| {custodian.tag}|, {seat},} has been {appointed} {as|to act as|as the|} {custodian.role} {of|to|for} the {Company}{| under the {Custodian} Agreement| with effect from {date}| within the meaning of {law}}. |
  {under} {a|the} {depositary|custodian|Depositary|depositary and paying agent|custody} {agreement|Agreement} {dated}, {custodian}{| {custodian.tag}} {has been|was|is} {appointed} {|as }{custodian.role} of the {Company}{|'s assets}. |
  The {custodian.role} {of the {Company} |of the {Company}'s assets |}is {custodian}{|, {seat}|, {entity} incorporated in {home} on {date}}. |
  {custodian}{|| {custodian.tag}} {is|acts as|serves as|is acting as|will act as} {the {custodian.role} of the {Company}|the {Company}'s {custodian.role}|{custodian.role} to the {Company}}{| and as its paying agent| in accordance with {law}| and is responsible for the safekeeping of its assets}. |
  {under} an agreement {dated}, the {Company} has {appointed} {custodian}{| {custodian.tag}} as {custodian.role} {with responsibility for|for the purposes of} the safekeeping of assets, oversight duties and cash flow monitoring. |
  The {safekeeping|custody} of the {Company}'s assets {has been|is} entrusted to {custodian}{ {custodian.tag}|, as {custodian.role}}. |
  The {Company} has entered into a {depositary|custodian} agreement with {custodian} {custodian.tag}{| {dated}}. |
  {With effect from|As of|Since|On} {date}, {custodian} {{replaced|succeeded} {other_bank} as|became the|took office as} {custodian.role}{| of the {Company}}. |
  {custodian}{, acting through its {local |}office at {address},| (“{???}”)|, a subsidiary of {bank_parent},} {is|has agreed to act as|was appointed} {the |}{custodian.role}{| for each {Fund}| of the assets of the {Company}}. |
  {All|The} {assets|cash and securities|investments} of {the {Company}|each {Fund}} {are|will be} {held by|deposited with|held on trust by|kept in safe custody by} {its {custodian.role}, {custodian}|the {custodian.role}, {custodian}|{custodian} {custodian.tag}|{custodian}, which acts as {custodian.role}}. |
  {The {Manager} and the {Company} have|The {Company} has} {appointed} {custodian}{|, {seat},} as {(i) {custodian.role}, (ii) paying agent and (iii) listing agent|{custodian.role} and principal paying agent|its single {custodian.role}}. |
  {custodian}, {seat}, {has assumed|performs|has taken over} the {functions|duties|role} of {custodian.role}{| of the {Company}}.
custodian.life: >-
  {{custodian}|The {Custodian}} is {entity} {incorporated|organised|established} {in|under the laws of} {home}{| on {date}}{| and registered with {register}}. |
  {{custodian}|The {Custodian}} is a {credit institution|bank} {authorised|licensed|supervised} by the {regulator}{| and has its registered office at {address}}. |
  {{custodian}|The {Custodian}} is {a branch of a bank|a European Company (Societas Europaea)|a limited company} {organised|established} under the laws of {nation_adjective}, and is {subject to supervision by|regulated by} {authority} and {authority}. |
  {{custodian}|The {Custodian}} was {incorporated|established|founded} {on {date}|in {year}} and {has engaged in banking activities since then|provides custody services to collective investment schemes}.
custodian.former: >-
  {Until|Prior to|Before} {date}, {the {custodian.role} of the {Company} was {other_bank}|{other_bank} {acted|served} as {custodian.role}}. |
  The {Custodian} {replaced|succeeded} {other_bank}, {the former {custodian.role}|which {resigned|retired} as {custodian.role}}, on {date}. |
  The {Custodian} is {a wholly owned|an indirect} subsidiary of {bank_parent}. | Its ultimate {parent|holding company} is {bank_parent}, which is incorporated in {nation_adjective}. |
  {other_bank} ceased to {be the|act as} {custodian.role} on {date}. | As at {date}, the {Custodian} had assets under custody of more than {money}.
topic.custodian: >-
  {|The }{Custodian}{||| and Paying Agent} | {custodian.appointed} | {custodian.life} | {custodian.former} |
  The principal {activity|business} of the {Custodian} is to act as {depositary|trustee and depositary|custodian} of collective investment schemes. |
  The {Custodian} {is entrusted with|is responsible for} the safekeeping of the {Company}'s assets{, and| and shall} ensure that its cash flows are properly monitored. |
  In addition, the {Custodian} {shall|must|will}: |
  - ensure that the sale, issue, {repurchase|redemption} and cancellation of {Shares} are carried out in accordance with {law}; |
  - ensure that the value of the {Shares} is calculated in accordance with {applicable law|the Articles}; |
  - carry out the instructions of the {{Manager}|{Company}}, unless they conflict with {law}; |
  - ensure that any consideration is remitted to the {Company} within the usual time limits. |
  The {Custodian} {shall be|is} liable to the {Company} and its {Shareholders|investors} for the loss of a financial instrument held in custody, unless it can prove that the loss arose from an external event beyond its reasonable control. |
  The {Custodian} Agreement may be terminated by either party {on|by giving|upon} {not less than |}{days} days' {prior |}written notice, provided that a {replacement|successor|new} {custodian.role} is appointed within two months. |
  In carrying out its {functions|duties} the {Custodian} {must|shall} act honestly, fairly, professionally, independently and solely in the interest of the {Company}.
topic.markets: >-
  {List of Sub-Custodians|Delegates of the {Custodian}|Global Custody Network} | The {Custodian} has appointed the following {local sub-custodians|third-party delegates} in the markets {shown|listed below}. |
  The list is correct as at the date of this Prospectus and may change.
topic.network: >-
  {Delegation of Safekeeping|Sub-Custodians|Delegation by the {Custodian}|Correspondents} |
  The {Custodian} may delegate {all or part of |}its safekeeping {duties|functions} to {third parties|correspondents|sub-custodians}, but its liability is not affected by {such|any} delegation. |
  The {Custodian} has {delegated the custody of financial instruments to|appointed} {other_bank}{ as|, acting as} {its global sub-custodian|sub-custodian}. |
  {other_bank} {acts as|has been appointed} {local sub-custodian|PRC sub-custodian|prime broker|collateral agent} {in respect of|for} {certain|the Asian} {Fund}s. |
  The principal delegates are: | - {Australia|Brazil|Canada|China}: {other_bank} | - {Denmark|Egypt|France|Hong Kong}: {other_bank} | - {India|Japan|Korea|Mexico}: {other_bank} |
  An up-to-date list of delegates {is available from|may be obtained from} the {{Custodian}|{Manager}} on request.

manager.appointed: >-
  The {{Company}|{Company}|{Board}} has {appointed} {manager}{|| {manager.tag}|, {seat},} {as|to act as|to serve as} {its|the|its designated|} {manager.lower}{| of the {Company}}{| pursuant to the Management Agreement| under an agreement {dated}| in accordance with {law}}. |
  {manager}{|| {manager.tag}|, {seat},} has been {appointed} {|by the {Board} }{as|to act as|as the} {manager.lower} {of|to} the {Company}{| with effect from {date}| to provide investment management, administration and marketing services}. |
  {under} {a|the} {management|management company services|fund management|Management} {agreement|Agreement} {dated}, {manager}{| {manager.tag}} {has been|was|is} {appointed} {|as |as the }{manager.lower}{| of the {Company}}. |
  The {manager.lower} {of the {Company} |}is {manager}{|, {seat}|, which is {entity} incorporated in {home} on {date}}. |
  {manager}{|| {manager.tag}} {is|acts as|serves as|will act as} {the {manager.lower} of the {Company}|the {Company}'s {manager.lower}|{manager.lower} to the {Company}}{| and is responsible for its day-to-day operations| within the meaning of {law}}. |
  The {Company} is managed by {manager}{ {manager.tag}|}, {{seat}|which is authorised by the {regulator}|which is subject to {law}}. |
  {under} an agreement {dated}, the {Company} has {appointed} {manager}{| {manager.tag}} as {its |}{manager.lower}, {responsible|with responsibility} for portfolio management, administration and distribution. |
  {With effect from|As of|Since|On} {date}, {manager} {{replaced|succeeded} {other_manager} as|became the|was designated as} {manager.lower}{| of the {Company}}. |
  {manager}{ (formerly {known as |}{other_manager})| (“{???}”)|, a {wholly owned |}subsidiary of {parent},|, a member of the {house} group,} {is|has agreed to act as|was appointed} {the |}{manager.lower}{| of each {Fund}| of the {Company}}. |
  The {Company}'s {manager.lower}{ is {manager}|, {manager}, is responsible for its affairs}{|, under the overall control of the {Board}}. |
  The {Board} has delegated the day-to-day management of the {Company} to {manager}{ {manager.tag}|, as {manager.lower}}.
manager.lower: "{manager.role} | {manager.role} | {lowered_Manager}"
manager.life: >-
  {{manager}|The {Manager}} {is|was incorporated as} {entity} {in|under the laws of} {home}{| on {date}}{| and is registered with {register}}. |
  {{manager}|The {Manager}} is {authorised and regulated by|registered with|supervised by} {the {regulator}|{authority}}{| and has its registered office at {address}}. |
  {{manager}|The {Manager}} was {incorporated|established|founded} {on {date}|in {year}}{| for an unlimited period| under the name of {other_manager}}.
manager.former: >-
  {Until|Prior to|Before} {date}, {the {Company} was managed by {other_manager}|{other_manager} {acted|served} as {manager.lower}}. |
  The {Manager} {replaced|succeeded|took over from} {other_manager}{, the former {manager.lower},|} on {date}. |
  The {Manager} is {a wholly owned|an indirect|a} subsidiary of {parent}. | The {Manager} is {part|a member} of the {house} group{|, whose ultimate parent is {parent}}. |
  The {Manager} {belongs to|is the asset management arm of} {parent}, which is listed on the {London|New York|Frankfurt} Stock Exchange. | The secretary of the {Manager} is {marque} {Secretarial|Corporate Services|Trust} Limited. |
  It is owned as to {51|60|75|90}% by {parent} and as to the remainder by {other_manager}.
topic.manager: >-
  {|The }{Manager} | {manager.appointed} | {manager.life} | {manager.former} |
  {Its {issued|subscribed|paid-up} share capital {is|amounts to}|As of {date}, the {Manager} had assets under management of approximately} {money}. |
  The {Manager} is responsible{|, under the supervision of the {Board},} for the {investment management|management of the assets}, administration and {marketing|distribution} of the {Company}. |
  The {Manager} may{|, at its own expense and under its own responsibility,} delegate {certain|some or all} of its functions to third parties. |
  The {Manager} {also acts for|also manages} other {investment funds|collective investment schemes}, {including {marque} Funds and {marque} {strategy} Fund|a list of which is available on request}. |
  In the absence of negligence, {fraud|bad faith} or wilful {default|misconduct}, the {Manager} {shall not be|is not} liable for any loss {suffered by|caused to} the {Company}. |
  The {Manager} has {a remuneration policy|remuneration policies and practices} that {is designed to|aim to} promote sound and effective risk management.
delegate.appointed: >-
  The {Manager} has {appointed|engaged|retained} {delegate}{| (the “{Delegate}”)} {as|to act as} {Delegate} {of|to|for} {certain|the|one or more} {Fund}s. |
  The {Manager} has delegated {the day-to-day investment management|its portfolio management functions|the management of the assets} {of|for} {the|each} {Fund} to {delegate}{| (the “{Delegate}”)}. |
  {delegate} has been appointed by the {Manager} {as {Delegate}|to manage the portfolio of the {Fund}|to give it investment advice}{| under an agreement {dated}}. |
  {delegate}{| (the “{Delegate}”)} {serves|acts} as {Delegate}{,|} under the {supervision|control and responsibility} of the {Manager}.
topic.delegate: >-
  {|The }{Delegate}{|s} | {delegate.appointed} | {{delegate}|The {Delegate}} is {a company|a limited liability company|a partnership} {incorporated|organised} in {nation_adjective} and {is regulated by {authority}|was founded in {year}}. |
  The {Delegate} {makes the day-to-day investment decisions|has discretion to buy and sell securities} {in accordance with|subject to} the objective and policies of each {Fund}. |
  The {Delegate} may{|, with the consent of the {Manager},} {seek advice from|sub-delegate to} {its affiliate |}{other_manager}. |
  The fees of the {Delegate} are paid by the {Manager} out of its own fee.
topic.team: >-
  Portfolio Manager{s|s| Biographies} | {person}, {CFA|Managing Director|Senior Vice President}, has {managed|co-managed} the {Fund} since {{year}|its inception}. |
  {Before joining|Prior to joining} the {Manager} in {year}, {he} was {an analyst|a portfolio manager} {at|with} {employer}. |
  {person} joined the {Manager} from {employer} in {year}.
topic.administrator: >-
  {|The }{Administrator|Administrator|Administrative Agent|Central Administration|Administrator and Transfer Agent} |
  {The {{Manager}|{Company}} has {appointed} {administrator} {as|to act as}|{administrator}{|, {seat},} {has been appointed as|acts as|serves as}} {administrator|administrative agent|Administrator|central administration agent} {of|to} the {Company}{| under an agreement {dated}}. |
  {{administrator}|The Administrator} is {entity} incorporated in {home} on {date}{| and is a subsidiary of {bank_parent}}. |
  The Administrator {is responsible for|performs} the calculation of the Net Asset Value, the keeping of the accounts and the preparation of {the financial statements|reports to Shareholders}. |
  {The {Manager} has appointed {registrar} as|{registrar}, {address}, {is the|acts as|serves as}} {registrar and transfer agent|Transfer Agent|Registrar}. |
  It {processes|handles} subscriptions, redemptions and transfers of {Shares}, and maintains the register of Shareholders.
topic.distributor: >-
  {|The }{Distributor|Global Distributor|Principal Distributor|Distributor and Paying Agents} |
  {The {Manager} has {appointed} {distributor} as|{distributor}{| (the “Distributor”)}{|, {address},} {is the|acts as|serves as}} {distributor|global distributor|principal underwriter} of the {Shares}. |
  The Distributor may {appoint|enter into agreements with} sub-distributors, dealers and other intermediaries. |
  {other_bank} {has been appointed|acts as} {paying agent|representative|facilities agent|information agent} in {Switzerland|Austria|Germany|Sweden|Italy|Spain}. |
  The {promoter|sponsor|initiator} of the {Company} is {parent}.
topic.auditor: >-
  {Auditor|Auditors|Independent Auditor|Auditors and Legal Advisers} | {The {auditor|independent auditor} of the {Company} is {auditor}, {address}|{auditor} {has been appointed as|serves as} {auditor|independent accountant} of the {Company}}. |
  {counsel}{|, {address},} {acts as|serves as|is} {legal adviser|counsel} to the {Company}.
job: "{Head of {Product|Operations|Custody|Fund Accounting|Compliance|Risk}|Managing Director|a Senior Fund Manager|Chief {Operating|Executive|Investment|Financial} Officer|a partner|a director|a Vice President|General Counsel|a Project Manager}"
topic.directors: >-
  {|The }{Board} | *{person}*{ is|, born in 19{5|6|7}{#}, is| ({Irish|British|German|French|American}) is} {{job} {of|at} {employer}|an independent director with more than {1|2|3}{#} years' experience in the funds industry}. |
  {Prior to joining {{house}|{employer}}|Before that|Previously|From {year} to {year}}, {he} was {job} {at|of|with|for} {employer}{| in {London|Luxembourg|Dublin|New York|Paris}}{| for {two (2)|five|six|ten (10)} years}{|, and {job} for {employer}}. |
  {director.more} | {He} holds a {degree|master's degree|Bachelor of Commerce} {in {Economics|Law|Finance} |}from {the University of {town}|{town} College}{| and is a Chartered Accountant}.
director.more: >-
  {He} {began {his} career|trained as an accountant|worked} {at|with} {employer}{|, where {he} was responsible for {depositary services|custody operations|asset management|fund administration}}. |
  {He} joined the {Manager} in {year} from {employer}. | {He} {also sits on the board|is a non-executive director} of {employer} and of several investment funds. |
  {He} has been {job} of {manager} ({now the|the} {Manager}) since {year}. | {He} spent {n} years with {other_bank}, then a custodian of offshore funds.
topic.conflicts: >-
  Conflicts of Interest | The {Manager}, the {Delegate}, the {Custodian}, the Administrator and their {respective |}affiliates may from time to time act for other funds with similar objectives. |
  It is therefore possible that any of them may{|, in the course of business,} have potential conflicts of interest with the {Company}. |
  Each will {at all times |}have regard to its obligations to the {Company} and will {endeavour|seek} to ensure that such conflicts are resolved fairly. |
  The {Custodian} has functionally and hierarchically separated its {depositary|custody} tasks from its other tasks. |
  Transactions with {connected persons|affiliates}{|, including {other_manager},} must be {conducted|carried out} at arm's length and in the best interests of Shareholders.
topic.contracts: >-
  Material Contracts | The following contracts, not being in the ordinary course of business, have been entered into and are or may be material: |
  - the {Management|{Manager}} Agreement {dated} between the {Company} and {the {Manager}|{manager}, under which the latter was appointed {manager.lower}}; |
  - the {Custodian} Agreement {dated} between the {Company}{|, the {Manager}} and {the {Custodian}|{custodian}{|, as {custodian.role}}}; |
  - the Administration Agreement {dated} between the {Manager} and {the Administrator|{administrator}}; | - the Distribution Agreement between the {Manager} and {distributor}.
topic.providers: >-
  {Service Providers|Principal Parties|Key Parties} | {Manager}{|:} = {manager} | {Delegate}{|:} = {delegate} | {Custodian}{|:} = {custodian} | Administrator = {administrator} | Auditor = {auditor}

directory.title: Directory | Directory | Management and Administration | Administration and Advisers | Organisation | Parties | Directory of Service Providers
directory: >-
  {Registered Office|Registered Office of the {Company}|The {Company}} = {|{umbrella} = }{address_lines} |
  {Directors|Board of Directors} = {person}{| (Chairman)} = {{person}|{person}, {job}, {employer}} = {person} = {person} |
  {|||The }{Manager}{||||| and Global Distributor| and Domiciliary Agent| and Promoter} = {manager} = {address_lines} |
  {Directors|Conducting Officers|Board of Directors} of the {Manager} = {person} = {{person}|{person}, {employer}} = {person} |
  {Delegate}{||s} = {delegate} = {far_address} |
  {Custodian}{||||| and Paying Agent| and Principal Paying Agent|, Domiciliary and Listing Agent| and Central Administration|, Administrative Agent and Paying Agent} = {custodian} = {address_lines} |
  {Administrator|Administrative Agent|Fund Accountant|Administrator and Company Secretary} = {administrator} = {address_lines} |
  {Registrar|Registrar and Transfer Agent|Transfer Agent} = {registrar} = {address_lines} | {Distributor|Principal Distributor|Promoter} = {distributor} = {far_address} |
  {Auditor|Auditors|Independent Auditors|Approved Statutory Auditor} = {auditor} = {address_lines} | {Legal Advisers|Legal Adviser|Legal Advisors as to local law|Legal Counsel} = {counsel} = {address_lines} |
  {Global Sub-Custodian|Listing Sponsor|Swiss Paying Agent|Securities Lending Agent|Prime Broker} = {other_bank} = {far_address}

definitions.title: Definitions | Definitions | Glossary | Glossary of Terms | Definitions and Interpretation
definitions.opening: >-
  In this Prospectus the following words and phrases have the meanings {set out|indicated} below: | The following definitions apply throughout this Prospectus unless the context requires otherwise.
definitions: >-
  {Custodian} = {custodian}{||, {successor}| {successor}|, acting as {custodian.role} of the {Company}|, the {custodian.role} of the {Company}|, {address}} |
  {Manager} = {manager}{||, {successor}| {successor}|, the {manager.lower} of the {Company}|, acting as {manager.lower}|, {address}} |
  {Delegate} = {{delegate}|{delegate} {successor}|any person appointed by the {Manager} to manage the assets of a {Fund}} | Administrator = {administrator}{|, {successor}} |
  {Custodian} Agreement = the agreement {dated} between the {Company} and the {Custodian}{|, as amended from time to time} |
  Management Agreement = the agreement between the {Company} and the {Manager} {dated} | Auditor{|s} = {auditor}{| {successor}} | Distributor = {distributor}{|, {successor}} |
  {Company} = {umbrella}{|, {vehicle}} | {Transfer Agent|Registrar} = {registrar} | {house} Group = {parent} and its subsidiaries |
  Articles = the {articles of incorporation|instrument of incorporation|constitution} of the {Company}, as amended from time to time |
  Base Currency = the currency in which a {Fund} is valued, as {specified|stated} in the relevant Supplement |
  Business Day = {any|a} day {other than a Saturday or Sunday |}on which banks are open for business in {London|Dublin|Luxembourg|New York}{|, or such other day as the {Board} may determine} |
  Class = a class of {Shares} with its own fee structure, currency or {dividend|distribution} policy | Dealing Day = each Business Day, provided that there is at least one in each fortnight |
  Eligible State = any Member State, any member of the OECD and any other state which the {Board} consider appropriate |
  FATCA = the Foreign Account Tax Compliance provisions of the US Hiring Incentives to Restore Employment Act | {FDI|Derivative} = a financial derivative instrument, whether traded on an exchange or over the counter |
  {Fund} = a separate portfolio of assets which is invested in accordance with its own objective | Investment Grade = rated at least BBB- or its equivalent by a recognised rating agency |
  Leverage = any method by which the exposure of a {Fund} is increased, whether through borrowing or through derivatives | Member State = a member state of the European Union |
  Money Market Instruments = instruments normally dealt in on the money market which are liquid and can be accurately valued at any time |
  Net Asset Value = the value of the assets of a {Fund} less its liabilities, as calculated by the Administrator | OECD = the Organisation for Economic Co-operation and Development |
  Regulated Market = a market which is regulated, operates regularly and is recognised and open to the public | Shareholder = a {registered |}holder of {Shares} |
  Sub-Custodian = any {person|agent} to whom the {Custodian} has delegated safekeeping{|, including {other_bank}} | UCITS = an undertaking for collective investment in transferable securities |
  US Person = a person so defined in Regulation S under the United States Securities Act of 1933 | Valuation Point = the time at which the assets of a {Fund} are valued |
  VaR = value at risk, a measure of the potential loss at a {95|99}% confidence level under normal market conditions
