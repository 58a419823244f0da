date_pattern: >-
  {dd}.{mm}.{yyyy} | {dd}.{mm}.{yyyy} | {dd}.{mm}.{yyyy} | {dd}.{mm}.{yyyy} | {dd}.{mm}.{yy} | {d}.{m}.{yyyy} |
  {d}. {month} {yyyy} | {dd}. {month} {yyyy} | {yyyy}-{mm}-{dd}
one_thousand: 1.000,00 | 1.000,00 | 1.000,00 | 1000,00
rate: 19 | 19 | 19 | 19 | 20 | 16
reduced_rate: 7
levy: MwSt. | USt. | Umsatzsteuer | Mehrwertsteuer | MwSt | USt
prefix: RE | RE | R | RG | AR | RN
invoice: Rechnung | Rechnung | Rechnung | RECHNUNG | RECHNUNG | {Schluss|Teil|Sammel|Honorar|Waren|Handels}rechnung
credit_note: Gutschrift | GUTSCHRIFT | Rechnungskorrektur | Stornorechnung
numbered: "{title} Nr. {number} | {title} Nr. {number} | {title} {number} | {title} Nr.: {number} | {title}: {number} | {title} #{number}"
dated: "{title} vom {date}"
dateline: "{date} | Datum: {date} | {town}, {date} | {town}, den {date}"
invoice_no_label: Rechnungsnummer | Rechnungsnummer | Rechnungs-Nr. | Rechnungsnr. | Rechnung Nr. | Belegnummer | Beleg-Nr. | Nummer | Re.-Nr. | Nr.
credit_note_no_label: Gutschriftsnummer | Gutschrift-Nr. | Belegnummer | Nummer
date_label: Datum | Datum | Rechnungsdatum | Rechnungsdatum | Belegdatum | Ausstellungsdatum | Re.-Datum
original_no_label: Zu Rechnung | Ursprungsrechnung | Bezug
due_date_label: Fällig am | Fälligkeitsdatum | Zahlbar bis | Fälligkeit | Zahlungsziel
delivery_date_label: Lieferdatum | Leistungsdatum | Liefer-/Leistungsdatum | Geliefert am
order_date_label: Bestelldatum | Auftragsdatum | Bestellung vom
period_label: Leistungszeitraum | Abrechnungszeitraum | Zeitraum
period_start_label: Beginn | Von | Leistungsbeginn | Zeitraum von | Gültig ab
period_end_label: Ende | Bis | Leistungsende | Zeitraum bis | Gültig bis
range: "{start} - {end} | {start} – {end} | {start} bis {end} | vom {start} bis {end}"
customer_no_label: Kundennummer | Kunden-Nr. | Kundennr. | Kd.-Nr. | Ihre Kundennummer | Debitor
order_no_label: Bestellnummer | Auftragsnummer | Auftrags-Nr. | Ihre Bestellung | Bestell-Nr. | Auftrag
delivery_no_label: Lieferschein | Lieferschein-Nr. | Lieferscheinnummer
reference_label: Ihr Zeichen | Unser Zeichen | Referenz | Projekt | Vertragsnummer | Leitweg-ID | Kostenstelle
contact_label: Ansprechpartner | Bearbeiter | Sachbearbeiter | Ihr Kontakt
terms_label: Zahlungsart | Zahlung
terms: Überweisung | Lastschrift | 14 Tage netto | Vorkasse
currency_label: Währung
vat_id: DE{#########} | DE {###} {###} {###}
vat_id_label: USt-IdNr. | Ihre USt-ID | UID
vat_id_caption: "{USt-IdNr.|USt-ID|USt.-Id.-Nr.}{|:}"
register: "{town} HRB {n}{####}"
register_caption: "Amtsgericht | Handelsregister: | Registergericht"
iban: DE{##} {####} {####} {####} {####} {##} | DE{####################}
seller_label: Verkäufer | Lieferant | Rechnungssteller | Von | Absender | Auftragnehmer | Leistungserbringer
purchaser_label: Käufer | Kunde | Rechnungsempfänger | Rechnungsadresse | Rechnungsanschrift | An | Auftraggeber | Leistungsempfänger
recipient_label: Lieferadresse | Lieferanschrift | Warenempfänger | Lieferung an | Leistungsort
name_label: Name | Firma
address_label: Anschrift | Adresse
party_no_label: Nummer | Kennung | Nr.
attention: z. Hd. {who} | z.H. {who} | {who} | {Herr|Frau} {who} | c/o {who}
to_company: Firma | Firma | An
to_person: Herrn | Frau | Herr | Herrn/Frau
slogan: Meisterbetrieb seit 19{##} | Beratung · Verkauf · Service | Ihr Partner für {trade} | Qualität aus {town}
mailbox: info | rechnung | buchhaltung | kontakt | service
phone_caption: "{Tel.|Telefon|Fon|Tel}{|:}"
email_caption: "{|E-Mail:|Mail:|E-Mail}"
bank_caption: "{||Bank:|Bankverbindung:}"
director_caption: "{Geschäftsführer|Geschäftsführung|Inhaber|GF}:"
bank_label: Bankverbindung | Zahlungsinformationen | Unsere Bankdaten
holder_label: Kontoinhaber | Zahlungsempfänger | Empfänger
position_column: Pos. | Pos | Nr. | Position
code_column: Art.-Nr. | Artikelnr. | Artikel | Nummer
description_column: Bezeichnung | Beschreibung | Leistung | Artikelbezeichnung | Text | Produkt
quantity_column: Menge | Anzahl | Anz.
unit_column: Einheit | ME | Einh.
price_column: Einzelpreis | Preis | E-Preis | Stückpreis | Preis netto
amount_column: Gesamt | Gesamtpreis | Betrag | Summe | G-Preis | Netto | Betrag EUR
base_column: Nettobetrag | Basisbetrag | Bemessungsgrundlage | Netto
rate_column: "{MwSt.|USt.|USt. %|Steuersatz|MwSt-Satz}"
tax_column: Steuerbetrag | {levy} | Steuer
subtotal_label: Zwischensumme | Warenwert | Positionssumme | Summe Positionen
discount_label: Rabatt | Nachlass | abzgl. Rabatt | Abschläge
shipping_label: Versandkosten | Fracht | Porto und Verpackung | Zuschläge | Anfahrt
net_label: Nettobetrag | Summe netto | Gesamt netto | Nettosumme | Netto | Zwischensumme (netto) | Rechnungssumme ohne USt. | Gesamtbetrag netto
rate_label: "{levy} {rate} | zzgl. {rate} {levy} | {rate} {levy} | {levy} ({rate}) | + {rate} {levy} auf {net} | zzgl. {levy} {rate}"
tax_label: "{levy} | Steuerbetrag | Summe {levy} | {levy} gesamt | Steuerbetrag in EUR"
total_label: >-
  Gesamtbetrag | Gesamtbetrag | Rechnungsbetrag | Rechnungsbetrag | Gesamtsumme | Endbetrag | Bruttobetrag | Summe brutto |
  Gesamt | Bruttosumme | Gesamt brutto | Rechnungssumme | Endsumme | Summe inkl. {levy}
payable_label: Zu zahlen | Zahlbetrag | Zu zahlender Betrag
paid_label: Anzahlung | Bereits gezahlt | Erhaltene Zahlungen
balance_label: Restbetrag | Offener Betrag | Noch zu zahlen | Fälliger Betrag
carried_label: Übertrag | Zwischensumme
folio: Seite {page} von {pages} | Seite {page} | Seite {page}/{pages} | - {page} -
greeting: Sehr geehrte Damen und Herren, | Guten Tag, | Sehr geehrter Kunde,
introduction: >-
  vielen Dank für Ihren Auftrag. Wir berechnen Ihnen wie folgt: | für unsere Leistungen erlauben wir uns zu berechnen: |
  hiermit stellen wir Ihnen die folgenden Positionen in Rechnung. | gemäß Angebot {order_no} berechnen wir:
citation: "anbei erhalten Sie unsere Rechnung Nr. {number}. | mit der Rechnung {number} berechnen wir Ihnen:"
payment: >-
  Zahlbar innerhalb von {14|30} Tagen ohne Abzug. | Bitte überweisen Sie den Betrag von {total} bis zum {due}. |
  Zahlbar ohne Abzug bis {due}. | Zahlbar netto bis {due}, bei Zahlung binnen 7 Tagen 2 % Skonto ({saving}) = {reduced}. |
  Der Betrag von {total} wird am {due} von Ihrem Konto abgebucht. | Bitte geben Sie bei der Zahlung die Rechnungsnummer an.
refund: Der Betrag wird Ihrem Konto gutgeschrieben. | Wir erstatten {total} bis zum {due}.
exemption: Gemäß § 19 UStG wird keine Umsatzsteuer berechnet. | Steuerfreie innergemeinschaftliche Lieferung. | Steuerschuldnerschaft des Leistungsempfängers.
legal: >-
  Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum. | Es gelten die AGB der Firma {seller} |
  Das Leistungsdatum entspricht dem Rechnungsdatum. | Gerichtsstand ist {town}.
thanks: Vielen Dank für Ihren Auftrag! | Wir danken für Ihr Vertrauen. | Bei Fragen hilft Ihnen {person} unter {phone}.
regards: Mit freundlichen Grüßen | Freundliche Grüße
goods: >-
  {Stahl|Holz|Kunststoff|Kupfer|Alu|Glas}{winkel|regal|rohr|ventil|platte|schraube|behälter} {||{n}{#} mm|verzinkt|weiß} |
  {coined} {Router|Monitor|Toner|Bohrer|Tastatur|Sensor} {?}{n}{##} | {Kaffee|Kopierpapier|Apfelsaft|Wandfarbe|Reiniger} {n} {kg|l|Kartons}
services: >-
  {Beratung|Montage|Wartung|Schulung|Übersetzung|Buchführung|Reparatur|Reinigung|Projektleitung|Entwicklung}{| {month}| vor Ort|, Phase {n}} |
  {coined} {Lizenz|Hosting|Servicevertrag}{| (monatlich)} | Fahrtkosten {town}
item_note: Seriennr. {??}{######} | lt. Angebot {order_no} | Hersteller {company} | Ausgeführt von {person} | GTIN 40{###########}
goods_unit: Stk. | Stück | St | Pack
services_unit: Std. | h | Tag | pauschal
