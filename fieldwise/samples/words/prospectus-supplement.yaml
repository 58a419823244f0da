# A sub-fund's own pages. `low`, `usual` and `high` are its levels of leverage, and are labelled.
supplement.title: "{sub} | {sub} | Supplement – {sub} | Appendix: {sub} | {Fund} Particulars: {sub}"
supplement: objective | policy | techniques | exposure | investor | hazards | facts
assets: >-
  equities and equity-related securities | fixed and floating rate debt securities | government and corporate bonds | convertible bonds |
  high yield debt | money market instruments | asset-backed securities | common stocks | units of other funds | depositary receipts | real estate investment trusts
market: Europe | the United States | emerging markets | Asia (excluding Japan) | developed markets | OECD countries | the Eurozone | any country
derivatives: futures | options | forward currency contracts | interest rate swaps | credit default swaps | total return swaps | contracts for difference | warrants
nav: >-
  {its|the {Fund}'s|the} {Net Asset Value|net asset value|net assets|NAV|total net assets} | the {Net Asset Value|net asset value|NAV|net assets} of the {Fund}
method: >-
  the sum of {the |}notionals{| approach| method| of the derivatives used} | the {“sum of notionals”|gross|“gross”|commitment} {method|approach|methodology} |
  the sum of the {absolute values of the |}notional {amounts|values|exposures} of {all|the} {FDI|financial derivative instruments|derivative positions}
measured: "{calculated|measured|when calculated|as measured|determined} {using|as|by|in accordance with|on the basis of} {method} | based on {method} | using {method} | under {method}"
usually: Under normal market conditions{,|} | In normal circumstances, | On average, | Typically, | Based on historical data, | As a result of its use of derivatives, | {Calculated|Measured} {using|as} {method},
gearing: level of leverage | level of leverage | level of leverage | leverage | leverage | gross leverage | leverage level | leverage ratio | average leverage
range: between {low} and {high} | between {low} and {high} | {in|within} {the|a} range of {low} to {high} | {in|within} the range {low} {-|–|to} {high} | from {low} to {high}
about: "{|||approximately |around |about |up to |below |less than |no more than |in the region of }{high}"
leverage.stated: >-
  {usually} the {gearing}{| of the {Fund}} is {|generally }expected to {be|be|vary|range|remain} {range}{| of {nav}| of {nav}}{|, {measured}| where leverage is {measured}}. |
  The {expected|expected|anticipated} {gearing} {of|for} {the|this} {Fund}{|, {measured},} {is|will be|ranges|lies} {range}{| of {nav}| of {nav}}. |
  The {Fund}'s {expected |}{gearing}{|, {measured},} is {expected to be|likely to be|anticipated to be|} {about}{| of {nav}| of {nav}}{|, although it may be higher from time to time}. |
  The {expected|expected|maximum|maximum expected|average expected} {gearing} {|of the {Fund} |for this {Fund} }{is|amounts to|will be|is set at} {high}{| of {nav}| of {nav}}{|, {measured}}. |
  The {gearing}{| of the {Fund}}{|, {measured},} {is not expected to|will not|shall not|should not|may not|will generally not|is expected not to} exceed {high}{| of {nav}| of {nav}}{| under normal market conditions| at any time}. |
  {usually} the {gearing} {is expected to be|will be|should be} {about}{| of {nav}| of {nav}}. |
  The {{Manager}|{Delegate}} {expects|anticipates|estimates} that the {gearing}{| of the {Fund}| arising from the use of derivatives} will {be {range}|not exceed {high}|be {about}}{| of {nav}| of {nav}}. |
  The {Fund} {may|will|is expected to} be leveraged {up to {high}|{range}|by no more than {high}}{| of {nav}| of {nav}}{| through the use of {FDI|derivatives}|, {measured}}. |
  The {Fund} {may employ|may use|has an expected|will limit its|targets a} leverage {of up to|of|to a maximum of} {high}{| of {nav}| of {nav}}{|, {measured}}. |
  Leverage{| {measured}} {is expected to|will normally|will typically|may} {range {range}|vary {range}|average {high}|reach {high}|be limited to {high}}{| of {nav}| of {nav}}. |
  {While|Although} {there is no limit on leverage|it may vary over time|higher levels are possible}, the {Fund}'s {gearing} {is generally|is likely to be|has historically been|will usually be|should stay} {{range}|{high}}{| of {nav}}. |
  {The use of {derivatives} and {derivatives}|This strategy|Investment in FDI} {may|will|is expected to} {result in|give rise to|generate|create} {a level of |gross |}leverage {of {high}|of up to {high}|{range}}{| of {nav}}. |
  {Investors should note|Shareholders should be aware|It is anticipated|It is expected} that the {gearing}{|, {measured},| (expressed as a percentage of {nav})} {will be {about}|may be as high as {high}|could exceed {high}|will not be in excess of {high}|will fall {range}}. |
  {Using|Under|Based on|According to} {method}, {the {Fund}'s|the} {expected |maximum |}{gearing} {is|equals|is estimated at|is capped at|is limited to|shall be no greater than} {high}{| of {nav}}. |
  The {Fund} {aims|intends|is expected} to {operate with|maintain|have|run} {a|an average|a maximum} {level of leverage|leverage} {of {high}|{range}|not exceeding {high}}{| of {nav}}{|, {measured}}. |
  {leverage.both} | {leverage.both}
leverage.both: >-
  The maximum {gearing} {|which the {Manager} may employ }is {high}{| of {nav}| of {nav}} {under|using} the gross method and {usual} {under|using} the commitment method. |
  The {gearing} is expected to {average|be around} {usual}{| of {nav}| of {nav}}{ and|, but} {is not expected to exceed|may rise to|could reach|will not be more than} {high}. |
  The {absolute |}VaR of the {Fund} is limited to 20%{| of {nav}| of {nav}}, and its expected {gearing} is {{range}|{about}}. |
  The expected {gearing} is {usual} and the maximum {|expected }{gearing} is {high}{| of {nav}| of {nav}}.
leverage.named: >-
  The {expected|maximum} {gearing} {of|for} {|the }{sub} is {{range}|{high}}{| of {nav}| of {nav}}. | {For|In the case of} {|the }{sub}, the {gearing} is {not expected to exceed {high}|expected to be {range}}{| of {nav}| of {nav}}. |
  {sub}: expected {gearing} of {{low} to {high}|{high}|up to {high}}{|, {measured}}.
leverage.row: >-
  {Expected|Expected|Anticipated} {level of leverage|leverage|Level of Leverage|Leverage|gross leverage}{|| (sum of notionals)| (% of NAV)} = {{high}|{high}|{low} {-|–|to} {high}|{low}-{high}|Between {low} and {high}|Up to {high}}{|| of NAV| of {nav}} |
  {Maximum|Maximum expected|Max.} {leverage|level of leverage|Leverage}{|| (gross method)| (commitment method)} = {high}{|| of NAV| of {nav}} |
  {Leverage|Level of leverage|Leverage ratio|Leverage (not guaranteed)} = {{high}|Expected: {high}|{high} expected|{usual} expected, {high} maximum|Not expected to exceed {high}|{low} to {high}}{|, {measured}} |
  {Risk management|Global exposure} = {Absolute|Relative} VaR{.|;} {Expected|expected} {leverage|level of leverage}{:| of} {{high}|{low} {-|to} {high}}
overview.levels: >-
  {Fund} = Global exposure = Expected leverage / {sub} = {Absolute|Relative} VaR = {high} |
  Name = Method = Expected level of leverage = Maximum / {sub} = {Absolute|Relative} VaR = {usual} = {high} |
  {Fund} = Risk approach = Leverage (sum of notionals) / {sub} = {Absolute|Relative} VaR = {low} – {high}
overview.proportions: >-
  {Fund} = Expected = Maximum / {sub} = {limit} = {most} | {Fund} = Technique = Expected proportion / {sub} = {Securities lending|Total return swaps|Repos} = {limit} |
  {Fund} = Management fee = {Custodian} fee = Lending limit / {sub} = {fee} = {tiny_fee} = {limit}
leverage.aside: >-
  The {gearing} may be higher {in exceptional circumstances|when volatility is low|where short-term interest rate futures are used}. |
  This figure takes no account of netting or hedging, and so is not {an indicator|a measure} of the risk of the {Fund}. |
  The expected {gearing} is an indicator and not a regulatory limit. | Higher leverage does not necessarily {mean|imply} higher risk. |
  Leverage is {defined|expressed} as {method}, divided by {nav}. | The {gearing} {achieved|realised} in each year is disclosed in the annual report. |
  Holdings of leveraged loans are limited to {limit} of {nav}. | Between {5|10}% and {limit} of {nav} may be posted as margin, whatever the {gearing}. |
  Leverage {magnifies|amplifies} both gains and losses, so that a fall of {5|10|15}% in an underlying asset may cause a far greater loss. |
  Apart from leverage through derivatives, the {Fund} may borrow up to 10% of {nav} on a temporary basis.
var: >-
  The {absolute |}VaR of the {Fund} {may|will|shall} not exceed {20%|20%|4.47%|{n}%} of {nav}{|, at a 99% confidence level over a holding period of 20 days}. |
  VaR is calculated daily {using|with} a one-tailed confidence {level|interval} of {99|99|95}%, a holding period of {one month|20 Business Days|one day} and at least one year of history. |
  The {relative |}VaR of the {Fund} {is limited to|will not exceed} {twice|200% of} {that|the VaR} of {its reference portfolio|the {index}}. |
  The {Fund} uses the {absolute|relative} {VaR|Value-at-Risk} approach to {monitor|measure|calculate} its global exposure.
exposure.title: "{Global Exposure|Leverage|Global Exposure and Leverage|Risk Management|Risk Measurement|Use of Derivatives|Leverage and Value at Risk}"
topic.leverage: "{{exposure.title}|Expected Level of Leverage} | {|{var}} {leverage.stated} | {leverage.aside} | {|{var}|{leverage.aside}}"
topic.exposure: >-
  {exposure.title} | The global exposure of the {Fund} is {calculated|measured|monitored} {using|under} the commitment approach. |
  {Global exposure relating to derivatives|The {Fund}'s global exposure} {will|may|shall} not exceed {100% of {nav}|its total net assets}. |
  {The {Fund} does not use leverage for investment purposes|The {Fund} is not expected to be leveraged|Leverage is not part of the strategy}{|, although it may borrow up to 10% of {nav} to meet redemptions|, and at least {most} of its assets will be held directly}.
topic.objective: >-
  Investment Objective{|s} | The {{Fund}|{sub}} {seeks|aims} to {achieve|provide|deliver} {long-term capital growth|a high level of current income|a positive return in all market conditions|a total return of {n}% a year above cash|income and capital appreciation}{| over a rolling {three|five}-year period|, consistent with the preservation of capital}. |
  There {is|can be} no {guarantee|assurance} that {this|the} objective will be {achieved|met}. | The {Fund} is {actively managed|managed} {by reference to|with the aim of outperforming|without regard to} the {index}.
topic.policy: >-
  {Investment Policy|Investment Policies|Principal Investment Strategies|Investment Strategy} |
  {Under normal market conditions, the|The} {Fund} {invests|will invest} at least {most} of {nav} in {assets} of issuers {domiciled|listed|that do most of their business} in {market}. |
  {Up to|No more than} {limit} of {nav} may be {invested|held} in {assets}{| and {assets}}. |
  The {{Delegate}|{Manager}} {selects investments through|uses|combines} {fundamental research|a quantitative model|top-down and bottom-up analysis} {to identify|and looks for} {undervalued securities|companies with durable earnings|issuers whose credit quality is improving}. |
  Exposure to {market} {is expected to be|will typically range} between {5|10|20}% and {45|55|65|70}% of {nav}. |
  The {Fund} may {also |}hold {assets}, {assets} and {ancillary liquid assets|cash}. | The {Fund} will not invest more than 10% of {nav} in other {collective investment schemes|funds}. |
  {The average duration of the portfolio will normally be between {1|2|3} and {5|7|9} years|The portfolio will usually hold {3|4|5}0 to {7|8|9}0 positions|Environmental, social and governance factors are considered in each decision}.
topic.techniques: >-
  {Derivatives|Financial Derivative Instruments|Techniques and Instruments|Securities Financing Transactions} |
  The {Fund} may use {derivatives}, {derivatives} and {derivatives} for {hedging|efficient portfolio management|hedging and investment purposes}. |
  The {expected|maximum} proportion of {nav} subject to {securities lending|total return swaps|repurchase transactions} is {{limit}|{most}}{|, and will not exceed {most}}. |
  {Long positions are expected to represent up to {105|115|130|160}% of {nav}, and short positions up to {limit}|Between 95% and 105% of the currency exposure of hedged Classes will be hedged}.
topic.investor: >-
  {Profile of a Typical Investor|Investor Profile|Suitability} | The {Fund} {is|may be} suitable for investors who {seek|are looking for} {capital growth|income|diversification} and {can accept|are prepared to bear} a {moderate|high} level of volatility. |
  {Investors|They} should {have a horizon of|intend to invest for} at least {three|five|seven} years.
topic.hazards: >-
  {Principal Risks|Specific Risks|Risk Profile|Risk Factors} | {You could lose money by investing in the {Fund}.|Investors should read the general risk factors before investing.} The main risks are: |
  - {Market|Equity} risk: the prices of {assets} may fall {sharply|without warning}. | - {Credit|Counterparty} risk: {an issuer|a counterparty} may fail to meet its obligations. |
  - {Leverage|Derivatives} risk: the use of {derivatives} may create leverage and {magnify losses|increase volatility}. | - {Management|Model} risk: the judgments of the {Manager} may prove to be wrong.
topic.performance: >-
  {Performance|Past Performance|Portfolio Turnover} | During the most recent fiscal year, the {Fund}'s portfolio turnover rate was {|1|2}{n}{#}% of the average value of its portfolio. |
  The highest quarterly return was {n}.{##}% and the lowest was -{n}.{##}%. | Past performance, before and after taxes, does not necessarily indicate how the {Fund} will perform in the future.
topic.advice: >-
  {Management|Investment Adviser|Fund Management} | {{manager} {is|serves as} the {Fund}'s {manager.role}.|*{Investment Adviser|{Manager}}:* {manager}.|The {Fund}'s {manager.role} is {manager}.|The {Manager} manages the {Fund}.} |
  {{delegate} {is|serves as} the {Fund}'s {Delegate}.|} | {person} has been a portfolio manager of the {Fund} since {year}.
facts: >-
  {Base Currency|Reference currency} = {currency} | {Launch date|Inception} = {date} | {Benchmark|Reference index} = {index} | {Delegate} = {{delegate}|{other_manager}} |
  {Management fee|Annual management charge|Management Fees} = {|Up to }{fee}{| per annum| of NAV} | {{Custodian} fee|Administration fee|Other expenses} = {|Up to |Max. }{tiny_fee} |
  {Subscription fee|Initial charge|Maximum sales charge} = {|Up to }{3|4|5|5.75|3.00}% | Performance fee = {None|{10|15|20}% of the return above the {high water mark|benchmark}} |
  {Minimum initial investment|Minimum holding} = {money} | {Dealing deadline|Cut-off time} = {11|12|13|14|16}:00 on {each|the Business Day before each} Dealing Day |
  {Ongoing charges|Total annual operating expenses} = {fee} | {Securities lending|Total return swaps|Repurchase agreements} = {Expected {limit}, maximum {most}|{limit} expected; {most} maximum|Not used|Maximum {most} of NAV}
