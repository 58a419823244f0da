# The plan of a prospectus and its general text. prospectuses/content.py describes the form.
cover.title: Prospectus | PROSPECTUS | Prospectus | Offering Document | Sales Prospectus
cover: >-
  ({vehicle}) | {|Dated |This Prospectus is dated }{date} | {||{Manager}: {manager}|{manager} ({Manager})|Managed by {manager}} |
  {If you are in any doubt about the contents of this Prospectus, you should consult your financial adviser.|The {regulator} has not approved or disapproved these securities or passed upon the adequacy of this Prospectus.|}
contents.title: Contents | Table of Contents | Table of contents | Index
running_head: "{umbrella} | {umbrella} – Prospectus | Prospectus {month} {year} | {umbrella} Prospectus"
outline: notice | definitions | company | policies | risks | management | dealing | valuation | fees | taxation | general | supplements
chapter.notice: "{Important Information|Important Notice|Preliminary|Introduction} | reliance | selling | privacy?"
chapter.company: "{The {Company}|Structure|Principal Features|General Description} | structure | providers? | classes | dividends"
chapter.policies: "{Investment Objectives and Policies|Investment Restrictions|Investment Powers and Limits} | eligible | limits | borrowing | levels | lending? | proportions? | collateral? | benchmarks?"
chapter.risks: "{Risk Factors|Risk Considerations|Risk Warnings|Risks} | risks"
chapter.management: "{Management and Administration|Management of the {Company}|Service Providers|Management|Organisation of the {Company}} | directors | manager | delegate | custodian | network? | administrator | distributor? | auditor? | conflicts"
chapter.dealing: "{Dealing in {Shares}|Buying and Selling {Shares}|Subscriptions and Redemptions|The {Shares}} | buying | selling_back | switching | laundering? | timing?"
chapter.valuation: "{Net Asset Value|Valuation|Pricing of {Shares}} | value | dilution? | suspension"
chapter.fees: "{Fees and Expenses|Charges and Expenses|Costs} | management_fee | custody_fee | expenses"
chapter.taxation: "{Taxation|Tax Considerations|Taxes} | tax | reporting"
chapter.general: "{General Information|Additional Information|Statutory Information} | meetings | winding_up | history? | contracts? | documents | markets?"

topic.reliance: >-
  {Reliance on this Prospectus|Responsibility|General} | The {Board} accept responsibility for the information {contained |}in this Prospectus. |
  To the best of their knowledge and belief, it is in accordance with the facts and does not omit anything likely to affect its {import|meaning}. |
  No person has been authorised to give any information or to make any representation other than those {contained|set out} in this Prospectus and in the latest annual report. |
  {Authorisation|Registration} of the {Company} by the {regulator} is not an endorsement or guarantee of its performance. |
  The {Custodian} is not responsible for the {contents|preparation} of this document. | The price of {Shares} and the income from them may {go down as well as up|fall as well as rise}, and investors may not get back the amount invested.
topic.selling: >-
  {Selling Restrictions|Restrictions on Distribution|Eligible Investors} | The distribution of this Prospectus and the offering of {Shares} may be restricted in certain jurisdictions. |
  It does not constitute an offer or solicitation {to|by} anyone in any jurisdiction in which such an offer is {unlawful|not authorised}. |
  Prospective investors should inform themselves {as to|about} the legal requirements, exchange controls and taxes in the countries of their citizenship, residence or domicile. |
  This Prospectus may be translated into other languages, and in the event of any inconsistency the English text {shall prevail|prevails}.
topic.privacy: >-
  {Data Protection|Privacy Notice|Personal Data} | Personal data {supplied|provided} by investors will be processed by the {{Company}|{Manager}} in order to maintain the register and to comply with its legal obligations. |
  Data may be {disclosed|transferred} to the {Custodian}, the Administrator, {parent} and their affiliates, some of which are in countries without equivalent protection. |
  Investors have the right to access their data and to have it {corrected|rectified} or erased. | Telephone calls may be recorded.
topic.structure: >-
  {Legal Form|Structure|Establishment} | {umbrella} {(the “{Company}”) |}is {vehicle}. | It was {incorporated|established} on {date} {for an unlimited period|under the name of {marque} Funds} and is authorised by the {regulator} under {law}. |
  {|{manager.appointed}} | {||{custodian.appointed}} | The {Company} {is structured as an umbrella|offers several {Fund}s}, each of which has its own portfolio of assets and its own investment objective. |
  The assets of a {Fund} belong exclusively to it and may not be used to {discharge|meet} the liabilities of any other. | The {Board} may {create|establish} further {Fund}s {at any time|with the prior approval of the {regulator}}.
topic.classes: >-
  {Share Classes|Classes of {Shares}} | Each {Fund} may issue several Classes, which may differ in their fees, currency, minimum investment or {dividend|distribution} policy. |
  Class {?} {Shares} are {reserved for|available only to} {institutional investors|clients of {distributor}|investors who have a separate agreement with the {Manager}}. |
  {Shares} are issued in registered form{| only}, with fractions to {two|three|four} decimal places. | Over-hedged positions will not exceed 105% of the Net Asset Value of a hedged Class, which will not be leveraged as a result.
topic.dividends: >-
  {Dividend Policy|Distributions|Income} | {Accumulation|Capitalisation} {Shares} do not pay dividends, and their income is {reinvested|reflected in their price}. |
  For distribution {Shares}, the {Board} intend to distribute at least {most} of net income {annually|quarterly|twice a year}. | Dividends that remain unclaimed for {five|six} years {are forfeited and revert|will revert} to the relevant {Fund}.
topic.eligible: >-
  {Permitted Investments|Eligible Assets} | The investments of each {Fund} {are confined to|shall consist only of}: |
  - transferable securities and money market instruments admitted to or dealt in on a Regulated Market; | - recently issued securities which will be admitted to official listing within a year; |
  - units of other collective investment {schemes|undertakings} that are subject to equivalent supervision; | - deposits with credit institutions which are repayable on demand and mature in no more than 12 months; |
  - financial derivative instruments, including those dealt in over the counter. | A {Fund} may not acquire precious metals, commodities or real estate. | Any change to the investment objective requires the {prior approval of|giving of {days} days' notice to} Shareholders.
topic.limits: >-
  {Investment Limits|Diversification|Spread of Risk} | The following limits apply to each {Fund}{| at the time of purchase}: |
  - no more than 10% of net assets may be invested in securities issued by the same body; | - the total of holdings that each exceed 5% may not be more than 40% of net assets; |
  - no more than 20% of net assets may be placed on deposit with one institution{|, including the {Custodian}}; | - exposure to a counterparty to an OTC derivative may not exceed 5%, or 10% in the case of a credit institution; |
  - the limit is raised to 35% for securities issued or guaranteed by a {Member State|government} or a public international body; | - up to 100% of net assets may be invested in government securities, provided that they come from at least six issues; |
  - no more than 25% of total assets may be invested in any one industry. | If a limit is exceeded for reasons beyond the control of the {Manager}, it must remedy the situation as a priority, taking due account of the interests of Shareholders.
topic.borrowing: >-
  {Borrowing|Borrowing Powers|Borrowing and Leverage} | A {Fund} may borrow up to {10%|10%|10%|33 1/3%} of its {net assets|Net Asset Value}, provided that the borrowing is {temporary|on a temporary basis}{| and is not for leverage}. |
  The {Custodian} may {give a charge over|pledge} the assets of the {Fund} to secure such borrowings. | Foreign currency may be acquired by means of a back-to-back loan. |
  {Borrowings must be covered by assets of at least 300% of their amount|The {Company} may not grant loans or act as guarantor for third parties}.
topic.levels: >-
  {Risk Management Process|Global Exposure and Leverage|Risk Management} | The {Manager} {employs|uses} a risk management process which enables it to monitor and measure at any time the risk of each position. |
  Global exposure is {calculated|measured} by either the commitment approach or the value at risk approach. | Under the commitment approach, each derivative is converted into the equivalent position in its underlying asset. | {var} |
  A {Fund} that uses VaR must {also |}disclose its expected level of leverage, {measured}. | {leverage.aside} | Stress tests and back tests are carried out at least {monthly|once a month}.
topic.lending: >-
  {Securities Lending|Efficient Portfolio Management} | A {Fund} may lend {up to {limit} of |}its securities and enter into repurchase agreements in order to reduce risk or cost or to generate additional income. |
  {other_bank} {acts as|has been appointed as} securities lending agent and retains {limit} of the gross revenue. | The {Company} must be able at any time to recall any security that has been lent. |
  Counterparties are {selected|approved} by the {Manager} and may be affiliates of the {Custodian}.
topic.proportions: >-
  {Securities Financing Transactions|Use of Securities Lending and Swaps|Fees and Exposures by {Fund}} | The table below {shows|sets out} the figures for each {Fund} as a percentage of its Net Asset Value. |
  They are not limits, and the actual {percentages|levels} may vary over time with market conditions and borrowing demand.
topic.benchmarks: >-
  {Benchmark Regulation|Indices|Index Disclaimer} | The {index} is {provided|administered|calculated} by {marque} {Indices|Index Services|International|Benchmarks} {abroad_form}{| (the “Index Provider”)}, which is not affiliated with the {Manager}. |
  The {Manager} has been granted a licence to use the index and {maintains|has adopted} a written plan in case it changes materially or ceases to be provided. |
  A single constituent may make up {20|35}% of an index {in exceptional market conditions|where it is highly dominant}. | {Shares} may be cleared through {marque} {Clearing|Bank|Depository} {foreign_form}, an International Central Securities Depositary, whose common depositary is {other_bank}.
topic.history: >-
  {History|Recent Changes|Background} | {manager.former} | {custodian.former} | On {date}, {marque} {strategy} Fund, which was {managed|advised} by {other_manager}, was merged into the {Company}. |
  In {year}, {parent} {acquired|completed its purchase of} {other_manager}{| from {other_bank}}. | The initial {Shares} were {subscribed by|issued to} {other_manager} and {marque} Nominees Limited.
topic.collateral: >-
  Collateral{| Policy| Management} | Collateral received must be highly liquid, valued daily and issued by an entity that is independent of the counterparty. |
  It {will be|is} held by the {Custodian} or its agent, and must {amount to|be worth} at least {100|102|105}% of the exposure. | Haircuts of between {1|2}% and {8|15}% are applied according to the type of asset. |
  Reinvested cash collateral may create leverage and is taken into account in global exposure.

topic.risks: >-
  {General|General Risks|Overview} | An investment in a {Fund} {involves|carries} {a degree of |}risk, including the possible loss of the {entire |}amount invested. |
  The risks described below are not exhaustive, and {prospective investors|you} should {read this Prospectus in full and |}consult a professional adviser. | Past performance is not a guide to future {returns|results}.
topic.market.risk: >-
  Market Risk | The value of investments may {fluctuate|rise and fall} in response to {economic, political and regulatory developments|the fortunes of individual companies and general market conditions}. |
  Events such as war, natural disasters and epidemics may disrupt markets for long periods. | Prices may move together in times of stress, so that diversification offers less protection than expected.
topic.equity.risk: >-
  {Equity Risk|Smaller Companies} | Equities {are generally|tend to be} more volatile than bonds and rank behind them if the issuer fails. |
  Smaller companies may have limited product lines, markets or financial resources, and may depend on a few key managers. | Companies with high financial leverage, such as debt above {limit} of their assets, are {more|especially} sensitive to a downturn.
topic.rates.risk: >-
  Interest Rate Risk | {When|As} interest rates rise, the value of {fixed income|debt} securities {generally falls|can be expected to decline}. | Securities with longer maturities are {usually |}more sensitive to such changes. |
  For example, a portfolio with a duration of five years would lose about 5% if rates rose by 1%.
topic.credit.risk: >-
  {Credit Risk|High Yield Securities} | An issuer may be unable or unwilling to pay interest or repay principal when due. | Securities rated below investment grade are {speculative|subject to a greater risk of default} and may be hard to sell. |
  Ratings are the opinions of the agencies that issue them, and the {{Delegate}|{Manager}} does not rely on them alone.
topic.currency.risk: >-
  {Currency|Exchange Rate} Risk | Assets may be denominated in currencies other than the Base Currency, and changes in exchange rates will affect their value. |
  The {{Manager}|{Delegate}} may, but is not obliged to, hedge this exposure. | Hedging may limit gains as well as losses, and {there is no assurance that it will succeed|its costs are borne by the relevant Class}.
topic.liquidity.risk: >-
  Liquidity Risk | Some investments may be difficult to sell at the desired time or price{|, particularly in falling markets}. | Large redemptions may force a {Fund} to sell assets on unfavourable terms. |
  The {Manager} maintains a liquidity management policy and reviews it {regularly|at least once a year}.
topic.emerging.risk: >-
  Emerging Markets{| Risk} | Emerging markets may be subject to political instability, expropriation, exchange controls and less reliable accounting standards. |
  Settlement systems may be less {developed|well organised}, and the {Custodian} may have to rely on local sub-custodians. | Investments in China through Stock Connect are held by a nominee and are subject to daily quotas.
topic.derivative.risk: >-
  Derivatives{| Risk} | The prices of derivatives{|, including {derivatives} and {derivatives},} can be highly volatile and may not track their underlying assets. |
  Margin deposits are typically between 2% and 15% of the value of a contract, which permits a high degree of leverage. | A {Fund} may be unable to close out a position and may lose more than its initial outlay.
topic.leverage.risk: >-
  Leverage{| Risk} | {The use of leverage|Leverage} {increases|magnifies} both the opportunity for gain and the risk of loss. | A leveraged {Fund} may have to sell investments at a bad time in order to meet its obligations. |
  If 10% of the price of a future is deposited as margin, a fall of 10% in that price would result in a total loss of the deposit. | The expected level of leverage of each {Fund} is {stated|set out} in its Supplement, where applicable.
topic.custody.risk: >-
  {Custody|Depositary|Custodial} Risk | The assets of the {Company} are held by the {Custodian}, and investors are exposed to the risk that it cannot return them promptly in the event of its insolvency. |
  Cash is not segregated in the same way as securities, so the {Company} would rank as an unsecured creditor of the {Custodian}. | The {Custodian} may have no liability for losses at a central securities depositary.
topic.counterparty.risk: >-
  Counterparty Risk | A {Fund} is exposed to the risk that a broker, bank or other counterparty {defaults|does not settle a transaction}. | Contracts traded over the counter do not have the protection of a clearing house. |
  The principal counterparties are currently {other_bank} and {other_bank}.
topic.people.risk: >-
  {Reliance on the {Manager}|Management Risk|Key Personnel} | The success of each {Fund} depends on the skill of the {Manager} and {of the {Delegate}|its staff}. |
  The loss of key individuals could {harm|adversely affect} performance. | A performance fee may create an incentive to make riskier investments than would otherwise be made.
topic.cyber.risk: >-
  {Operational|Cyber Security} Risk | The {Company} and its service providers, including the {Manager}, the {Custodian} and the Administrator, are {susceptible|exposed} to failures of systems and to cyber attacks. |
  Such incidents may prevent the calculation of the Net Asset Value or the processing of orders. | Business continuity plans exist, but have inherent limitations.
topic.green.risk: >-
  Sustainability Risk{|s} | An environmental, social or governance event could have a material negative impact on the value of an investment. |
  Data supplied by third parties{|, such as {marque} Research,} may be incomplete or inaccurate. | Exclusions may cause a {Fund} to forgo opportunities that are open to other funds.
topic.law.risk: >-
  {Legal and Regulatory|Tax} Risk | Changes in law, regulation or tax practice may {adversely affect|increase the costs of} the {Company}{|, possibly with retroactive effect}. |
  A foreign court might not recognise the segregation of liability between {Fund}s.

topic.buying: >-
  {Subscriptions|Buying {Shares}|How to Buy {Shares}|Issue of {Shares}} | Applications must be received by the {Administrator|Transfer Agent|{Manager}} {before|no later than} {11|12|2|4}.00 {a.m.|p.m.} on the relevant Dealing Day. |
  Those received later will be dealt with on the next Dealing Day. | {Shares} are issued at the Net Asset Value per share, plus a {sales|preliminary} charge of up to {3|5}%. |
  Payment must be made in cleared funds to the account {of|held with} the {Custodian} within {days} Business Days. | The minimum initial investment is {money}, which the {{Board}|{Manager}} may waive. |
  The {Company} reserves the right to reject any application in whole or in part. | Subscriptions in kind may be accepted if the {Custodian} is satisfied that they will not prejudice existing Shareholders.
topic.selling_back: >-
  {Redemptions|Selling {Shares}|How to Sell {Shares}} | Shareholders may {redeem|sell} some or all of their {Shares} on any Dealing Day by {written request|post, fax or electronic means}. |
  Proceeds are normally paid within {days} Business Days, and only to an account in the name of the registered holder. |
  If requests on one day exceed {10|10|20}% of the Net Asset Value of a {Fund}, the {{Board}|{Manager}} may defer the excess to the next Dealing Day. |
  With the consent of the Shareholder and the approval of the {Custodian}, a redemption may be satisfied by a transfer of assets. | The {Company} may compulsorily redeem {Shares} held by a person who is not eligible to hold them.
topic.switching: >-
  {Conversions|Switching|Exchanges} | {Shares} of one Class may be {converted into|exchanged for} those of another, provided that the conditions of the new Class are met. |
  A fee of up to {0.5|1|2}% may be charged{| for the benefit of the Distributor}. | A conversion may be treated as a disposal for tax purposes.
topic.laundering: >-
  {Anti-Money Laundering|Verification of Identity} | Measures aimed at the prevention of money laundering and terrorist financing require {each applicant|investors} to prove their identity and the source of their funds. |
  Beneficial owners of more than 25% of a corporate applicant must also be identified. | Neither the {Manager} nor the Administrator is liable for any delay caused by a failure to supply documents.
topic.timing: >-
  {Market Timing|Frequent Trading|Late Trading and Market Timing} | The {Fund}s are intended for long-term investment, and excessive trading may {raise their costs|harm other Shareholders}. |
  The {Manager} may refuse orders from anyone whom it suspects of such practices, or levy a fee of up to 2%.
topic.value: >-
  {Calculation of the Net Asset Value|Valuation of Assets} | The Net Asset Value of each {Fund} is {calculated|determined} {by the Administrator |}at each Valuation Point, as follows: |
  - listed securities are valued at their {last available|closing|mid-market} price on the principal market; | - unlisted securities are valued at their probable realisation value, estimated in good faith by the {Manager}{| and approved by the {Custodian}}; |
  - cash and deposits are valued at face value with accrued interest; | - units of other funds are valued at their latest published price; | - derivatives are valued daily at their settlement price or by a reliable model. |
  Prices are {published on the website of|available from} the {Manager}.
topic.dilution: >-
  {Swing Pricing|Dilution Adjustment|Anti-Dilution Levy} | The cost of buying or selling investments may differ from the value used in calculating the price of {Shares}. |
  To protect continuing investors, the {Manager} may adjust the price by an amount that will not normally exceed {1|2|3}% of the Net Asset Value.
topic.suspension: >-
  {Suspension of Dealing|Temporary Suspension} | The {{Board}|{Manager}} may{|, with the agreement of the {Custodian},} suspend the calculation of the Net Asset Value during any period when: |
  - a market on which a substantial part of the investments is traded is closed or restricted; | - an emergency makes the disposal or valuation of assets impracticable; | - the usual means of communication have broken down; |
  - notice has been given of a meeting to wind up the {Company}. | Any suspension will be notified {immediately|without delay} to the {regulator}.
topic.management_fee: >-
  {Management Fee|Fees of the {Manager}|{Manager}'s Fee} | The {Manager} {is entitled to|receives|will be paid} an annual fee of up to {fee} of the {average daily net assets|Net Asset Value} of each {Fund}. |
  The fee accrues daily and is {payable|paid} {monthly|quarterly} in arrears. | The {Manager} {may waive or rebate part of its fee|has agreed to limit total expenses to {fee} until {date}}. |
  A performance fee of {10|15|20}% of any outperformance may also be payable, and its calculation is verified by the {{Custodian}|Auditor}.
topic.custody_fee: >-
  {{Custodian} Fee{|s}|Fees of the {Custodian}|{Custodian} and Administration Fees} | The {Custodian} {is entitled to|receives} a fee of up to {tiny_fee} {per annum|a year} of the Net Asset Value of each {Fund}{|, subject to a minimum of {money}}. |
  It is also reimbursed for transaction charges and for the fees of sub-custodians, which will be at normal commercial rates. | The Administrator receives up to {tiny_fee} a year. |
  For the last financial year, the {Company} paid {money} to {{administrator}|{registrar}|{distributor}}.
topic.expenses: >-
  {Other Expenses|Operating Costs} | The {Company} {bears|pays} its own operating expenses, which include: | - the fees of the auditors and legal advisers; | - brokerage, taxes and interest on borrowings; |
  - the cost of printing, translating and distributing reports; | - the fees of the {regulator} and of any stock exchange. | Formation expenses of about {money} are amortised over five years.
topic.tax: >-
  {Taxation of the {Company}|General|Tax Status} | The following summary is based on current law and practice, which may change, and is not {legal or |}tax advice. | {local_tax} |
  Dividends and interest received may be subject to withholding taxes in their countries of origin, which may not be recoverable. | Investors should consult their own advisers on the consequences of buying, holding and selling {Shares}.
topic.reporting: >-
  {FATCA|Exchange of Information|FATCA and the Common Reporting Standard} | A withholding tax of 30% may be imposed on certain payments to {institutions|persons} that do not supply the required information. |
  The {Company} may have to report the identity and holdings of Shareholders to the tax authorities, who may pass them to those of other countries. | Each investor agrees to provide the {Manager} with a self-certification on request.
topic.meetings: >-
  {Meetings and Reports|Shareholder Meetings|Voting Rights} | The financial year of the {Company} ends on {31 December|31 March|30 June|30 September}. |
  Audited annual reports are {published|made available} within four months, and unaudited half-yearly reports within two. | Each whole share carries one vote. |
  A special resolution requires {two thirds|75%} of the votes cast. | The {{Custodian}|{Manager}} or the holders of 10% of the {Shares} may require a meeting to be convened.
topic.winding_up: >-
  {Liquidation|Winding Up|Termination and Merger} | A {Fund} may be {closed|terminated|merged} if its net assets fall below {money} or if a change in the economic or political situation justifies it. |
  The {Company} may also be wound up if the {Custodian} has given notice to retire and no successor has been appointed within {days} days. | Proceeds are distributed to Shareholders in proportion to their holdings.
topic.documents: >-
  {Documents Available for Inspection|Documents and Complaints|Further Information} | Copies of the Prospectus, the Articles and the latest reports may be obtained free of charge from the {registered office of the {Company}|{Manager}|{Custodian}}. |
  Complaints may be {sent|addressed} to {the Compliance Officer of the {Manager}|the {Manager}, {manager},} at {address}.
