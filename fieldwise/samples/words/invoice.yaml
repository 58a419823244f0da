# What invoices share in every language.
numbering: >-
  {n}{###} | {n}{####} | {n}{#####} | {n}{#######} | {n}{#########} | 00{n}{##} | {n}{##} | {yyyy}-{####} |
  {yyyy}{####} | {yyyy}/{###} | {###}/{yyyy} | {yy}-{#####} | {prefix}{#####} | {prefix}-{####} |
  {prefix}-{yyyy}-{####} | {prefix}{yyyy}{mm}{###} | {prefix}/{yyyy}/{####} | {prefix}-{yy}{mm}/{###} |
  {prefix}{yy}-{######} | {??}{n}{######} | {?}{##}{?}{####}-000{n} | {yyyy}.{mm}.{###}-{?}
order_no: "{n}{#####} | {n}{###} | 45{########} | {PO|SO|B|A|CO}{-|}{#####} | {??}-20{1|2}{#}-{###} | {n}{##}/{##}"
customer_no: "{n}{####} | {n}{######} | {C|K|D|CL}{-|}{#####} | {???}{###}"
delivery_no: "{n}{#####} | {L|DN|LS|BL}{-|}{######}"
reference: "{??}-{####} | {n}{#######} | {family} | {coined} {n}{#} | {###}-{#####}-{##}"
party_no: "{n}{#####} | {??}{#######}"
article_no: "{n}{####} | {??}-{###} | {??}{###}{?} | {n}{##}.{###}"
contact: "{person}"
fax: "{phone}"
bic: "{????}{??}{#}{?}{|XXX}"
currency: EUR
percent: "{figure}% | {figure} %"
money: "{figure} € | {figure} € | {figure} EUR | {figure}€ | EUR {figure} | € {figure} | {figure}"
web_caption: "{||Web:}"
fax_caption: "Fax{|:}"
iban_caption: "IBAN{|:}"
bic_caption: "{BIC|BIC|SWIFT|BIC/SWIFT}{|:}"
