date_pattern: >-
  {dd}-{mm}-{yyyy} | {dd}-{mm}-{yyyy} | {d}-{m}-{yyyy} | {d} {month} {yyyy} | {d} {month} {yyyy} |
  {d} {mon} {yyyy} | {dd}/{mm}/{yyyy} | {dd}.{mm}.{yyyy}
one_thousand: 1.000,00 | 1.000,00 | 1000,00
money: € {figure} | € {figure} | €{figure} | EUR {figure} | {figure} | {figure} €
rate: 21
reduced_rate: 9 | 6
levy: btw | BTW | Btw | B.T.W.
prefix: F | FA | VF | INV | FAC
invoice: Factuur | Factuur | FACTUUR | Verkoopfactuur | Nota | Uw factuur | Rekening | Declaratie
credit_note: Creditnota | Creditfactuur
receipt: Kassabon | Kwitantie | Betaalbewijs
confirmation: Orderbevestiging | Overeenkomst
title_note: Kopie | Origineel | {month} | Betaald
numbered: "{title} {number} | {title} nr. {number} | {title}: {number} | {title} #{number}"
dated: "{title} van {date} | {title} d.d. {date}"
dateline: "{date} | Datum: {date} | {town}, {date}"
range: "{start} - {end} | {start} t/m {end}"
invoice_no_label: >-
  Factuurnummer | Factuurnummer | Factuurnr. | Factuur nr. | Factuur | Nummer | Notanummer | Factuur nummer |
  Documentnummer
credit_note_no_label: Creditnotanummer | Factuurnummer | Nummer
receipt_no_label: Bonnummer | Bon | Nr.
confirmation_no_label: Ordernummer | Contractnummer
date_label: Factuurdatum | Factuurdatum | Datum
original_no_label: Oorspronkelijke factuur | Betreft factuur
due_date_label: Vervaldatum | Betalen voor | Uiterste betaaldatum
delivery_date_label: Leverdatum | Afleverdatum | Verzenddatum
order_date_label: Orderdatum | Besteldatum
period_label: Periode | Factuurperiode
period_start_label: Van | Begindatum | Ingangsdatum
period_end_label: Tot | Einddatum | Tot en met
customer_no_label: Klantnummer | Debiteurnummer | Debiteurnr. | Relatienummer | Klantnr.
order_no_label: Ordernummer | Bestelnummer | Uw order | Inkoopnummer
delivery_no_label: Pakbon | Pakbonnummer
reference_label: Referentie | Uw referentie | Kenmerk | Project
contact_label: Contactpersoon | Behandeld door
terms_label: Betaalwijze | Betalingstermijn
terms: 14 dagen | 30 dagen | iDEAL | Automatische incasso
currency_label: Valuta
customer_label: Klant | Klantnaam | Gast | Naam
other_id_label: >-
  Reservering | Polisnummer | Serienummer | Transactie | Machtiging | Offertenummer | Kenteken | Dossier |
  Contractnummer | Zending
other_word_label: Status | Soort | Verzendwijze | Abonnement | Afdeling | Vestiging | Betreft
other_date_label: Afgedrukt | Aankomst | Vertrek | Betaald op
other_person_label: Medewerker | Monteur | Besteld door
other_company_label: Vervoerder | Fabrikant | Tussenpersoon
other_count_label: Kamer | Pagina | Colli | Kassa | Tijd
other_amount_label: Kredietlimiet | Termijnbedrag | Borg
department: Crediteurenadministratie | Afdeling inkoop | Administratie
status: Betaald | Open | Standaard | Afhalen | Maandelijks | Pin | Ja | Nee
facts_label: Factuurgegevens | Gegevens
sums_label: Totalen | Overzicht
remark_label: Opmerking | Toelichting | Betreft
seller_label: Van | Leverancier | Verkoper | Afzender
purchaser_label: Aan | Factuuradres | Klant | Factuur aan | Debiteur | Afnemer | Klantgegevens
recipient_label: Afleveradres | Verzendadres | Bezorgadres
payee_label: Begunstigde | Vervoerder
name_label: Naam | Bedrijfsnaam
address_label: Adres
party_no_label: Nummer | Code
attention: T.a.v. {who} | t.a.v. {who} | {who} | {Dhr.|Mevr.} {who}
to_company: Aan | Firma
to_person: De heer | Mevrouw | Aan
slogan: Sinds 19{##} | Uw partner in {trade}
mailbox: info | administratie | facturen | klantenservice
vat_id: NL{#########}B0{n} | BE 0{###}.{###}.{###}
vat_id_label: Btw-nummer | BTW nr. | BTW | Btw-id
register: "{########}"
register_label: KvK | KvK-nummer | K.v.K.
iban: NL{##} {????} 0{###} {####} {##} | NL{##}{????}0{#########}
phone_label: Tel. | Telefoon | T
bank_label: Bank
director_label: Directeur | Eigenaar
tax_no_label: RSIN | Ondernemingsnummer
payment_label: Betaalgegevens | Bankgegevens
holder_label: T.n.v. | Rekeninghouder
purpose_label: Betalingskenmerk | Mededeling
remit_label: Te betalen aan
slip: Betaalstrook
sender: "Afz.: | Retouradres:"
stamp: Kopie | Gemaakt met {brand} {n}.{#}
conditions: Algemene voorwaarden
position_column: Nr. | Regel
code_column: Artikelnr. | Code | Artikel
description_column: Omschrijving | Beschrijving | Product
quantity_column: Aantal | Hoeveelheid
unit_column: Eenheid
price_column: Prijs | Prijs per stuk | Tarief | Stukprijs
amount_column: Bedrag | Totaal | Bedrag excl. {levy}
base_column: Grondslag | Excl. {levy}
rate_column: "{levy} | {levy} %"
tax_column: "{levy}-bedrag | {levy}"
day_column: Datum
span_column: Periode
time_column: Tijd
rebate_column: Korting
gross_column: Totaal | Incl. {levy}
sum_word: Totaal | Subtotaal
subtotal_label: Subtotaal | Totaal artikelen
discount_label: Korting
shipping_label: Verzendkosten | Bezorgkosten | Administratiekosten
net_label: Subtotaal | Totaal excl. {levy} | Exclusief {levy} | Bedrag excl. {levy} | Netto
rate_label: "{levy} {rate} | {rate} {levy} | {levy} {rate} over {net}"
included_label: Waarvan {levy} {rate} | Inclusief {rate} {levy}
tax_label: "{levy} | Totaal {levy} | {levy}-bedrag"
total_label: >-
  Totaal | Totaal | Totaal incl. {levy} | Totaalbedrag | Factuurbedrag | Factuurtotaal |
  Totaal inclusief {levy} | Eindtotaal
gross_label: Totaal | Brutobedrag
payable_label: Te betalen | Totaal te betalen | Te voldoen | Totaal te voldoen
paid_label: Reeds betaald | Aanbetaling | Betaald | Voldaan
balance_label: Nog te betalen | Openstaand | Restant
previous_label: Vorig saldo | Vorige factuur
tender_label: Contant | Pin
change_label: Wisselgeld | Terug
withheld_label: Provisie | Inhouding
rest_label: Netto te betalen
foreign_label: Tegenwaarde in {code}
carried_label: Transport | Over te dragen
folio: Pagina {page} van {pages} | Pagina {page} | {page}/{pages}
greeting: Geachte heer, mevrouw, | Beste klant,
introduction: Hierbij brengen wij u het volgende in rekening. | Bedankt voor je bestelling.
citation: Hierbij ontvangt u factuur {number}.
payment: >-
  Graag {total} overmaken voor {due}. | Betaling binnen {14|30} dagen onder vermelding van het factuurnummer. |
  Het bedrag van {total} wordt rond {due} afgeschreven. | Gelieve te betalen t.n.v. {seller}
refund: Wij storten {total} binnen 14 dagen terug.
exemption: Btw verlegd. | Vrijgesteld van btw.
legal: >-
  Op al onze leveringen zijn onze algemene voorwaarden van toepassing. |
  Deze factuur is tevens uw garantiebewijs. | Klachten binnen acht dagen melden. |
  De aansprakelijkheid is beperkt tot {fee}.
thanks: Bedankt voor uw vertrouwen. | Vragen? Bel {phone}.
regards: Met vriendelijke groet,
remark: >-
  Volgens uw order {order_no} van {earlier}. | Verzonden met {company} |
  Factuur {order_no} van {earlier} is voldaan. | Gratis bezorging vanaf {fee}. |
  Uw contactpersoon is {person}. | {services}
goods: "{Kabel|Lamp|Stoel|Filter|Koffiebonen|Papier|Laptop|Hoes} {brand}{| zwart| {n}{#} cm} | {brand} {?}{n}{##}"
services: >-
  {Advies|Onderhoud|Installatie|Abonnement|Overnachting|Huur|Reiskosten|Hosting|Werkzaamheden}{| {month}| {brand}}
item_note: Serienummer {??}{######} | Volgens offerte {order_no}
goods_unit: st | stuks | doos
services_unit: uur | dag | maand
