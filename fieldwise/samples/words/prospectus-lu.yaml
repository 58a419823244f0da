# A Luxembourg SICAV.
Company: Company | Company | Fund | Fund | SICAV
Fund: Sub-Fund | Sub-Fund | Sub-Fund | sub-fund | Compartment | Portfolio | Sub-fund
Custodian: Depositary | Depositary | Depositary | Depositary Bank | Depositary Bank | Custodian | Custodian Bank
Manager/Delegate: >-
  Management Company/Investment Manager | Management Company/Investment Manager | Management Company/Investment Manager |
  Management Company/Investment Manager | Management Company/Investment Adviser | Management Company/Portfolio Manager |
  Management Company/Sub-Investment Manager | AIFM/Portfolio Manager | Alternative Investment Fund Manager/Investment Manager
regulator: CSSF
home: Luxembourg | the Grand Duchy of Luxembourg
law: the {2010 Law|Law of 2010|Law of 17 December 2010|UCI Law|UCITS Directive}
form: S.A. | S.A. | S.A. | S.A. | S.à r.l. | S.à r.l. | S.à.r.l. | SA | S.C.A. | Sàrl
bank_form: S.A. | S.A. | S.C.A. | SE | AG | SA
audit_form: S.A. | S.à r.l. | Société coopérative
where: (Luxembourg) | (Luxembourg) | Luxembourg | Luxembourg | (Europe) | Europe | (Lux)
branch: Luxembourg Branch | Luxembourg Branch | Luxembourg Branch | Luxembourg branch | Succursale de Luxembourg | Niederlassung Luxemburg
native_bank: Banque {de|{invented} de|et Caisse de|Privée} {invented} {|S.A.} | Banque {invented} {à Luxembourg|Luxembourg|& Cie (Europe)} S.A. | {bank_house} Privatbank {S.A.|AG}
umbrella: "{house} {Funds|Fund|SICAV|Global Funds|Investment Funds|(Lux)|International SICAV|Portfolios|Funds SICAV}"
vehicle: >-
  {an open-ended investment company|an investment company with variable capital|a société d'investissement à capital variable} {incorporated|organised|established} under the laws of {home}
entity: a {société anonyme|public limited company (société anonyme)|société à responsabilité limitée|public limited liability company|partnership limited by shares}
register: the {Luxembourg Trade and Companies Register|R.C.S. Luxembourg|Registre de Commerce et des Sociétés} under number B {##}{|.| }{###}
road: "{n}{|{#}|{#}A}{,|} {avenue|rue|boulevard|route|Avenue|Rue|Boulevard} {de |du |}{{invented}|{given} {family}|{?}.{?}. {family}}"
city: L-{1|2}{###} {Luxembourg|Luxembourg|Luxembourg|{invented}berg}
country: Grand Duchy of Luxembourg | Luxembourg | Grand-Duchy of Luxembourg
local_tax: >-
  The {Company} is liable in Luxembourg to a subscription tax (taxe d'abonnement) of 0.05% {per annum|a year} of its net assets, reduced to 0.01% for institutional classes.
