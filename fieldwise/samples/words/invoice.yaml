# What invoices share in every language.
numbering: >-
  {n}{###} | {n}{####} | {n}{#####} | {n}{#######} | {n}{#########} | 00{n}{##} | {n}{##} | {yyyy}-{####} |
  {yyyy}{####} | {yyyy}/{###} | {###}/{yyyy} | {yy}-{#####} | {prefix}{#####} | {prefix}-{####} |
  {prefix}-{yyyy}-{####} | {prefix}{yyyy}{mm}{###} | {prefix}/{yyyy}/{####} | {prefix}-{yy}{mm}/{###} |
  {prefix}{yy}-{######} | {??}{n}{######} | {?}{##}{?}{####}-000{n} | {yyyy}.{mm}.{###}-{?} | {n}{####} |
  {n}{#####} | {n}{######} | {n}{########} | {n}{#} | {n} | 000{###} | 0{#######} | {n}{###########} |
  {n}{######}-{n} | {n}{#####}-{##} | {yyyy}{mm}{dd}{-|/|}{###} | {yy}{mm}{#####} | {yyyy}-{mm}-{####} |
  {prefix}-{yyyy}{mm}{dd}-{n}{#} | {prefix}-{yyyy}{mm}{dd}/{###} | {prefix}{yyyy}-{####} |
  {prefix}{yy}{######} | {prefix}/{yyyy}/{mm}/{####} | {prefix}_{yyyy}_{###} | {prefix} {n}{####} |
  {prefix} {yyyy}/{##} | {?}{n}{####} | {?}{##########} | {???}{-|}{#######} | {???}_{##########} |
  {????}{##}{????}{######} | {???}-{??}-{yy}-{####} | {??}{##}-{??}{####}-{###} | {###}-{#######}-{#######} |
  {##}.{###}.{###}{|-{n}} | {##}.{####}.{##}/{yyyy} | {n}{#######}/{##}/{?} | {n}{####}/{??}/{yyyy} |
  {n}{##} {###} {###} | {n}{###} {####} {##} | {n}{##}-{yy} | {hex}{hex}-{####} | {yyyy}{?}{#####} |
  {yy}/{####} | {n}{#####}{?}
order_no: >-
  {n}{#####} | {n}{###} | 45{########} | {PO|SO|B|A|CO}{-|}{#####} | {??}-20{1|2}{#}-{###} | {n}{##}/{##} |
  {n}{#######} | 20{1|2}{#}-{######} | {??}{#########} | {###}-{#######}-{#######} | {?}{n}{#######} |
  {??}/20{1|2}{#}/{####} | {n}{#}
customer_no: >-
  {n}{####} | {n}{######} | {C|K|D|CL}{-|}{#####} | {???}{###} | {n}{###} | {n}{#########} | {??}{#######} |
  {####}-{####}-{####} | {n}{##} {###} {##}
delivery_no: "{n}{#####} | {L|DN|LS|BL}{-|}{######}"
reference: "{??}-{####} | {n}{#######} | {family} | {coined} {n}{#} | {###}-{#####}-{##}"
party_no: "{n}{#####} | {n}{####} | {n}{#########} | {??}{#######} | {?}-{#####}"
article_no: "{n}{####} | {??}-{###} | {??}{###}{?} | {n}{##}.{###}"
contact: "{person}"
fax: "{phone}"
bic: "{????}{??}{#}{?}{|XXX}"
currency: EUR
percent: "{figure}% | {figure} %"
money: "{figure} € | {figure} € | {figure} EUR | {figure}€ | EUR {figure} | € {figure} | {figure}"
hex: "{#}{A|B|C|D|E|F}{#|}{##}"
global_no: "{n}{############}{||| (GLN)| (EAN)} | {n}{########}{| (DUNS)}"
global_no_label: GLN | GLN | ILN | Peppol ID | D-U-N-S | EORI
tax_no: "{###}/{###}/{#####} | {##}/{###}/{#####} | {n}{#########} | {?}{########}"
other_id: >-
  {order_no} | {customer_no} | {delivery_no} | {party_no} | {article_no} | {n}{#####} | {hex}{hex}{hex} |
  {??}-{??} {n}{##} | {####} **** **** {####} | {n}.{#}
other_count: "{n} | {n} | {n}{#} | {n}{##} | {n}/{n} | {n}{#}% | {n}.{##} | {##}:{0|1|2|3|4|5}{#}"
other_person: "{person} | {family}, {given} | {given} | {?}. {family}"
other_company: "{company}"
other_word: >-
  {status} | {status} | {status} | {town} | {???} | {brand} | {noun} {noun} | {??}/{??} | {month} 20{1|2}{#} |
  {department}
syllable: >-
  ba | be | bi | bo | ca | co | cu | da | de | di | do | fa | fe | fi | flo | ga | go | gra | ha | he | hu |
  ja | jo | ka | ke | ki | ko | la | le | li | lo | lu | ma | me | mi | mo | mu | na | ne | ni | no | pa | pe |
  pi | po | pra | qui | ra | re | ri | ro | ru | sa | se | si | so | sta | ta | te | ti | to | tri | va | ve |
  vi | vo | wa | we | xi | ya | za | zo
onset: >-
  Ab | Ad | Ak | Al | Am | An | Ap | Ar | As | At | Av | Bal | Bar | Bel | Ber | Bon | Bra | Cal | Cam | Car |
  Cen | Cla | Con | Cro | Dal | Dan | Del | Dor | Dyn | Ek | El | Em | En | Es | Eu | Ex | Fal | Fer | Fin |
  For | Gal | Gar | Gol | Han | Hel | Hor | Id | Il | Im | In | Is | Jan | Jun | Kal | Kar | Kon | Kra | Lan |
  Lin | Lor | Mal | Mar | Mer | Mon | Nav | Nor | Ob | Ol | Op | Or | Pal | Par | Pel | Pix | Quel | Ral | Ren |
  Rol | Sal | San | Sel | Sil | Sky | Sun | Tal | Ter | Tor | Un | Ur | Val | Ven | Vis | Wal | Wen | Yel |
  Zan | Zel
invented: "{onset}{syllable}{||n|r|s|x|l|k|m} | {onset}{syllable}{syllable} | {onset}{a|e|i|o|u}{x|n|s|ra|ck|nt}"
brand: >-
  {invented} | {invented} | {invented} | {coined} | {noun}{noun} |
  {invented}{Soft|Net|Cloud|Shop|Tel|Host|Pay|Print|Line|Web|Lab|24|365} |
  {syllable}{syllable}{syllable}{||.com|.io|.net} | {???} | {??}{?|-}{?} | {?}&{?} | {invented}-{noun} |
  {n}{?} {invented} | {noun} {n}{|{#}}
surname: "{family} | {family} | {invented}"
customer: >-
  {given} {surname} | {given} {surname} | {person} | {person} | {?}. {surname} | {surname}, {given} |
  {surname} {given} | {given} {given} {surname} | {given} {invented}-{family} | {invented} {invented}
qualified: >-
  {title} ({title_note}) | {title} - {title_note} | {title} {title_note} | {title} ({n}{##}) |
  {title} / {title_note} | {title} ({n}{##}) | {title} [{n}{#}] | {title} {month} 20{1|2}{#} |
  {title} 20{1|2}{#} | {n}. {title} | {title} ({n}/{n}) | {brand} {title} | {title} ({??}{##})
foreign: CHF | USD | SEK | CAD | DKK | PLN | AUD
currency_sign: € | EUR
web_label: Web | Internet | Website
fax_label: Fax | Fax | Telefax | F
iban_label: IBAN
bic_label: BIC | BIC | SWIFT | BIC/SWIFT | SWIFT-BIC
range: "{start} - {end} | {start} – {end} | {start}-{end}"
email_label: E-mail | Email | Mail | E-Mail
imprint: "{seller}"
name_head: >-
  {brand} | {surname} | {???} {surname} | {brand} {noun} | {person} | {surname} & {surname} | {brand} {trade} |
  {??} {brand}
name_tail: >-
  {trade} {legal_form} | {noun} {trade} {legal_form} | {trade} {town} {legal_form} |
  {trade} & {trade} {legal_form} | {trade} {town}
continued: >-
  {title} ({title_note}) | {title} - {title_note} | {title} / {brand} | {title} - {town} | {title} ({n}/{n})
print_note: "{day} {time} | {brand} v{n}.{#}, {day} | {??}-{###} Rev. {n}.{#} {day} | (c) {company} 20{1|2}{#}"
time: "{0|1}{#}:{0|1|2|3|4|5}{#}{|:{0|1|2|3|4|5}{#}}"
