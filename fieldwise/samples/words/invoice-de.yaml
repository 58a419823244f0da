date_pattern: >-
  {dd}.{mm}.{yyyy} | {dd}.{mm}.{yyyy} | {dd}.{mm}.{yyyy} | {dd}.{mm}.{yyyy} | {dd}.{mm}.{yy} | {d}.{m}.{yyyy} |
  {d}. {month} {yyyy} | {dd}. {month} {yyyy} | {yyyy}-{mm}-{dd}
one_thousand: 1.000,00 | 1.000,00 | 1.000,00 | 1000,00 | 1.000,00 | 1.000,00 | 1 000,00 | 1'000.00
rate: 19 | 19 | 19 | 19 | 20 | 16
reduced_rate: 7
levy: MwSt. | USt. | Umsatzsteuer | Mehrwertsteuer | MwSt | USt
prefix: RE | RE | R | RG | AR | RN | RE | VR | BE | F | INV | GS
invoice: >-
  Rechnung | Rechnung | Rechnung | RECHNUNG | RECHNUNG | {Schluss|Teil|Sammel|Honorar|Waren|Handels}rechnung |
  Rechnung | Ihre Rechnung |
  {Abschlags|Monats|Jahres|Hotel|Service|Proforma|Kosten|Beitrags|Dauer|Ausgangs|Liefer|Anzahlungs}rechnung |
  {Neben|Reise|Heiz}kostenabrechnung | Abrechnung | Honorarnote | Rechnung und Lieferschein | Kostennote |
  Faktura | Gebührenbescheid | Rechnung für {trade}
credit_note: >-
  Gutschrift | GUTSCHRIFT | Rechnungskorrektur | Stornorechnung | Korrekturrechnung | Storno |
  Kaufmännische Gutschrift | Korrigierte Rechnung | Belastungsanzeige
numbered: >-
  {title} Nr. {number} | {title} Nr. {number} | {title} {number} | {title} Nr.: {number} | {title}: {number} |
  {title} #{number} | {title} Nr. {number} | {title} Nummer {number} | {title} Nr {number} |
  {title} - {number} | {title}-Nr. {number}
dated: "{title} vom {date} | {title} vom {date} | {title} vom {date} | {title} / {date} | {title}, Datum {date}"
dateline: "{date} | Datum: {date} | {town}, {date} | {town}, den {date}"
invoice_no_label: >-
  Rechnungsnummer | Rechnungsnummer | Rechnungs-Nr. | Rechnungsnr. | Rechnung Nr. | Belegnummer | Beleg-Nr. |
  Nummer | Re.-Nr. | Nr. | Rechnungsnummer | Rechnungs-Nr | Rechnung | Rechnung-Nr. | Rech.-Nr. | Rg.-Nr. |
  RechnungsNr | Belegnr. | Beleg | Dokumentnummer | Rechnungs-Nummer | Unsere Rechnungsnr. |
  Rechnungsnummer (bitte angeben) | Faktura-Nr.
credit_note_no_label: >-
  Gutschriftsnummer | Gutschrift-Nr. | Belegnummer | Nummer | Rechnungsnummer | Korrektur-Nr. | Stornonummer
date_label: Datum | Datum | Rechnungsdatum | Rechnungsdatum | Belegdatum | Ausstellungsdatum | Re.-Datum
original_no_label: Zu Rechnung | Ursprungsrechnung | Bezug
due_date_label: Fällig am | Fälligkeitsdatum | Zahlbar bis | Fälligkeit | Zahlungsziel
delivery_date_label: >-
  Lieferdatum | Leistungsdatum | Liefer-/Leistungsdatum | Geliefert am | Lieferung am | Tag der Leistung |
  Versanddatum
order_date_label: Bestelldatum | Auftragsdatum | Bestellung vom
period_label: Leistungszeitraum | Abrechnungszeitraum | Zeitraum
period_start_label: Beginn | Von | Leistungsbeginn | Zeitraum von | Gültig ab
period_end_label: Ende | Bis | Leistungsende | Zeitraum bis | Gültig bis
range: "{start} - {end} | {start} – {end} | {start} bis {end} | vom {start} bis {end}"
customer_no_label: >-
  Kundennummer | Kunden-Nr. | Kundennr. | Kd.-Nr. | Ihre Kundennummer | Debitor | Kundenkonto |
  Debitorennummer | Kunden-ID | Mitgliedsnummer | Kd-Nr
order_no_label: >-
  Bestellnummer | Auftragsnummer | Auftrags-Nr. | Ihre Bestellung | Bestell-Nr. | Auftrag | Bestellung |
  Ihre Bestellnummer | Bestellreferenz | Ihre Auftragsnr.
delivery_no_label: Lieferschein | Lieferschein-Nr. | Lieferscheinnummer
reference_label: Ihr Zeichen | Unser Zeichen | Referenz | Projekt | Vertragsnummer | Leitweg-ID | Kostenstelle
contact_label: Ansprechpartner | Bearbeiter | Sachbearbeiter | Ihr Kontakt
terms_label: Zahlungsart | Zahlung
terms: Überweisung | Lastschrift | 14 Tage netto | Vorkasse
currency_label: Währung | Belegwährung | Alle Beträge in
vat_id: DE{#########} | DE {###} {###} {###}
vat_id_label: USt-IdNr. | USt-ID | USt.-Id.-Nr. | UID | Umsatzsteuer-ID | UStID | USt.-Ident-Nr.
register: "{town} HRB {n}{####}"
iban: DE{##} {####} {####} {####} {####} {##} | DE{####################}
seller_label: >-
  Verkäufer | Lieferant | Rechnungssteller | Von | Absender | Auftragnehmer | Leistungserbringer | Verkäufer |
  Lieferant | Rechnungsaussteller | Aussteller | Anbieter | Leistender | Verkauft von | Angaben zum Verkäufer |
  Kreditor | Lieferant / Rechnungssteller | Dienstleister | Rechnung von
purchaser_label: >-
  Käufer | Kunde | Rechnungsempfänger | Rechnungsadresse | Rechnungsanschrift | An | Auftraggeber |
  Leistungsempfänger | Käufer | Rechnungsempfänger | Empfänger | Rechnung an | Besteller | Angaben zum Käufer |
  Kundendaten | Kunde / Rechnungsempfänger | {Käufer|Kunde|Auftraggeber}/{Empfänger|Leistungsempfänger} |
  Kundenanschrift | Debitor
recipient_label: >-
  Lieferadresse | Lieferanschrift | Warenempfänger | Lieferung an | Leistungsort | Abweichende Lieferanschrift |
  Versandadresse | Lieferort | Verbrauchsstelle | Lieferinformationen
name_label: Name | Firma | Name | Firmenname | Name/Firma
address_label: Anschrift | Adresse | Straße | Postanschrift
party_no_label: Nummer | Kennung | Nr. | ID | Konto | Partnernummer
attention: z. Hd. {who} | z.H. {who} | {who} | {Herr|Frau} {who} | c/o {who}
to_company: Firma | Firma | An
to_person: Herrn | Frau | Herr | Herrn/Frau
slogan: Meisterbetrieb seit 19{##} | Beratung · Verkauf · Service | Ihr Partner für {trade} | Qualität aus {town}
mailbox: info | rechnung | buchhaltung | kontakt | service
bank_label: Bank | Bankverbindung | Kreditinstitut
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
subtotal_label: >-
  Zwischensumme | Warenwert | Positionssumme | Summe Positionen | Summe | Summe aller Positionen |
  Gesamtwert der Waren | Artikelsumme
discount_label: >-
  Rabatt | Nachlass | abzgl. Rabatt | Abschläge | Summe Nachlässe | Gesamtbetrag Rabatte | Gutschein |
  Summe Abschläge
shipping_label: >-
  Versandkosten | Fracht | Porto und Verpackung | Zuschläge | Anfahrt | Summe Zuschläge |
  Gesamtbetrag Nebenkosten | Versand | Bearbeitungsgebühr
net_label: >-
  Nettobetrag | Summe netto | Gesamt netto | Nettosumme | Netto | Zwischensumme (netto) |
  Rechnungssumme ohne USt. | Gesamtbetrag netto | Gesamtsumme netto | Rechnungsbetrag netto |
  Summe ohne {levy} | Total exkl. {levy} | Nettowarenwert | Steuerpflichtiger Betrag |
  Gesamtbetrag ohne {levy} | Total netto | Zwischensumme
rate_label: >-
  {levy} {rate} | zzgl. {rate} {levy} | {rate} {levy} | {levy} ({rate}) | + {rate} {levy} auf {net} |
  zzgl. {levy} {rate}
tax_label: >-
  {levy} | Steuerbetrag | Summe {levy} | {levy} gesamt | Steuerbetrag in EUR | Gesamtsteuer | Steuern |
  Summe Steuern | {levy}-Betrag
total_label: >-
  Gesamtbetrag | Gesamtbetrag | Rechnungsbetrag | Rechnungsbetrag | Gesamtsumme | Endbetrag | Bruttobetrag |
  Summe brutto | Gesamt | Bruttosumme | Gesamt brutto | Rechnungssumme | Endsumme | Summe inkl. {levy} | Total |
  Summe | Gesamtbetrag brutto | Rechnungsbetrag brutto | Gesamtbetrag inkl. {levy} | Rechnungsendbetrag |
  Total EUR | Gesamtpreis | Brutto | Rechnungsbetrag in EUR | Gesamtsumme (brutto) | Total inkl. {levy} |
  Summe EUR | Rechnungswert | Bruttosumme | Bruttobetrag | Rechnungssumme inkl. {levy} |
  Gesamtbetrag mit {levy}
payable_label: >-
  Zu zahlen | Zahlbetrag | Zu zahlender Betrag | Zahlbetrag | Fälliger Betrag | Überweisungsbetrag |
  Zahlungsbetrag | Abbuchungsbetrag
paid_label: >-
  Anzahlung | Bereits gezahlt | Erhaltene Zahlungen | Anzahlungen | abzgl. Anzahlung | Vorauszahlungen |
  Geleistete Abschläge | Bezahlt | Gezahlter Betrag | Erhaltene Vorauszahlung
balance_label: >-
  Restbetrag | Offener Betrag | Noch zu zahlen | Fälliger Betrag | Saldo | Restforderung | Nachzahlung |
  Verbleibender Betrag
carried_label: Übertrag | Zwischensumme
folio: Seite {page} von {pages} | Seite {page} | Seite {page}/{pages} | - {page} -
greeting: Sehr geehrte Damen und Herren, | Guten Tag, | Sehr geehrter Kunde,
introduction: >-
  vielen Dank für Ihren Auftrag. Wir berechnen Ihnen wie folgt: |
  für unsere Leistungen erlauben wir uns zu berechnen: |
  hiermit stellen wir Ihnen die folgenden Positionen in Rechnung. | gemäß Angebot {order_no} berechnen wir:
citation: "anbei erhalten Sie unsere Rechnung Nr. {number}. | mit der Rechnung {number} berechnen wir Ihnen:"
payment: >-
  Zahlbar innerhalb von {14|30} Tagen ohne Abzug. | Bitte überweisen Sie den Betrag von {total} bis zum {due}. |
  Zahlbar ohne Abzug bis {due}. |
  Zahlbar netto bis {due}, bei Zahlung binnen 7 Tagen 2 % Skonto ({saving}) = {reduced}. |
  Der Betrag von {total} wird am {due} von Ihrem Konto abgebucht. |
  Bitte geben Sie bei der Zahlung die Rechnungsnummer an. | Die Rechnung ist sofort fällig. |
  Betrag dankend erhalten. | {10|14} Tage {2|3}% Skonto, 30 Tage netto bis {due} |
  Skontobetrag {saving}, Zahlbetrag mit Skonto {reduced}
refund: Der Betrag wird Ihrem Konto gutgeschrieben. | Wir erstatten {total} bis zum {due}.
exemption: >-
  Gemäß § 19 UStG wird keine Umsatzsteuer berechnet. | Steuerfreie innergemeinschaftliche Lieferung. |
  Steuerschuldnerschaft des Leistungsempfängers.
legal: >-
  Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum. | Es gelten die AGB der Firma {seller} |
  Das Leistungsdatum entspricht dem Rechnungsdatum. | Gerichtsstand ist {town}. |
  Reklamationen sind binnen {8|14} Tagen anzuzeigen. | Die Haftung ist auf {fee} begrenzt. |
  Diese Rechnung ist ohne Unterschrift gültig. | Bitte bewahren Sie diese Rechnung zwei Jahre auf. |
  Bei Verzug berechnen wir Zinsen von {n} % über dem Basiszinssatz. | Umtausch nur gegen Vorlage des Belegs.
thanks: >-
  Vielen Dank für Ihren Auftrag! | Wir danken für Ihr Vertrauen. |
  Bei Fragen hilft Ihnen {person} unter {phone}.
regards: Mit freundlichen Grüßen | Freundliche Grüße
goods: >-
  {Stahl|Holz|Kunststoff|Kupfer|Alu|Glas}{winkel|regal|rohr|ventil|platte|schraube|behälter} {||{n}{#} mm|verzinkt|weiß} |
  {coined} {Router|Monitor|Toner|Bohrer|Tastatur|Sensor} {?}{n}{##} |
  {Kaffee|Kopierpapier|Apfelsaft|Wandfarbe|Reiniger} {n} {kg|l|Kartons} |
  {brand} {noun}{set|box|paket} {n}{##}
services: >-
  {Beratung|Montage|Wartung|Schulung|Übersetzung|Buchführung|Reparatur|Reinigung|Projektleitung|Entwicklung}{| {month}| vor Ort|, Phase {n}} |
  {coined} {Lizenz|Hosting|Servicevertrag}{| (monatlich)} | Fahrtkosten {town} |
  {Übernachtung|Frühstück|Parkplatz|Kurtaxe|Mietwagen|Flug {town}|Verpflegung} |
  {Grundgebühr|Mobilfunk|Verbindungen|Domain|Speicherplatz|Internetanschluss}{| {brand}} |
  {Strom|Wasser|Miete|Beitrag|Heizung|Behandlung|Anzeige|Müllabfuhr}
item_note: >-
  Seriennr. {??}{######} | lt. Angebot {order_no} | Hersteller {company} | Ausgeführt von {person} |
  GTIN 40{###########} | Bestellung {order_no} | Artikelnummer: {article_no} | Farbe: {schwarz|weiß|rot} |
  Lieferschein {delivery_no} | Ursprungsland: DE
goods_unit: Stk. | Stück | St | Pack
services_unit: Std. | h | Tag | pauschal
noun: >-
  Adler | Alpen | Anker | Auto | Bau | Berg | Bild | Blumen | Brücken | Buch | Burg | Büro | Dach | Daten |
  Dorf | Druck | Eichen | Energie | Fahrrad | Farben | Feld | Fenster | Finanz | Fisch | Frucht | Garten |
  Gast | Getränke | Glas | Gold | Hafen | Handels | Hanse | Haus | Heim | Holz | Ideen | Industrie | Insel |
  Kaffee | Kinder | Kraft | Kultur | Kunst | Küchen | Land | Lebensmittel | Licht | Löwen | Markt | Medien |
  Metall | Möbel | Natur | Netz | Nord | Obst | Papier | Park | Pflege | Rad | Reise | Rhein | Schloss | See |
  Sonnen | Spiel | Sport | Sprach | Stadt | Stahl | Stern | Strom | Süd | Tal | Technik | Textil | Tier |
  Umwelt | Verkehrs | Wald | Waren | Wasser | Wein | Werbe | Werk | West | Wind | Wohn | Zeit
compound: >-
  {noun}{haus|werk|welt|markt|handel|service|technik|bau|zentrum|kontor|hof|dienst|betrieb|vertrieb|verwaltung|gesellschaft|agentur|partner|unternehmen|lieferung} |
  {noun}-{Service|Center|Shop|Team|Union|Verleih}
company: >-
  {family} {trade} {legal_form} | {coined} {legal_form} | {coined} {trade} {legal_form} |
  {shop} {family} {|{legal_form}} | {family} {& Söhne|& Partner|& {family}|} {legal_form} |
  {???} {trade} {legal_form} {|||Nord|Süd} | {trade} {town} {legal_form} | {shop} {person} |
  {Stadtwerke|Klinikum|Gemeinde|Wohnbau} {town} | {coined} Gesellschaft für {trade} mbH | {brand} {legal_form} |
  {brand} {legal_form} | {compound} {legal_form} | {compound} {legal_form} |
  {compound} {surname}{| {legal_form}} | {brand} {compound} {legal_form} | {brand} {trade} | {brand} |
  {compound} {legal_form} {Nord|Ost|{town}|Niederlassung {town}} | {surname}-{compound} |
  {compound} {town} {e.V.|eG|gGmbH|AöR} | {???} {surname} {compound} {town} {legal_form} |
  {Verein|Institut|Bundesamt|Landesamt|Zentrum|Praxis} für {trade}{| {town}| e.V.} |
  {Universität|Stadt|Landkreis|Hochschule} {town} |
  {Hotel|Gasthof|Restaurant|Apotheke} {Zum|Am} {noun}{hof|platz|tor} |
  {brand} {Versicherung|Krankenkasse|Leasing|Telekommunikation|Touristik} {legal_form} | {person} {trade} |
  {Rechtsanwälte|Steuerberater|Architekten} {surname} & {surname}
legal_form: >-
  GmbH | GmbH | GmbH | GmbH | AG | GmbH & Co. KG | KG | OHG | e.K. | GbR | UG (haftungsbeschränkt) | SE | GmbH |
  AG | Ges.m.b.H. | GmbH & Co. KGaA | UG | mbH
department: >-
  Buchhaltung | Einkauf | Rechnungswesen | Zentrale | Kreditorenbuchhaltung | Abteilung {n} | Wareneingang |
  Verwaltung | Kostenstelle {n}{###}
status: >-
  Offen | Bezahlt | Standard | Express | Paketdienst | Spedition | Abholung | frei Haus | ab Werk | monatlich |
  jährlich | Bar | EC-Karte | Kreditkarte | PayPal | Ja | Nein | Inland | Einzelzimmer | Privat | Gewerbe
receipt: Quittung | Kassenbon | Beleg | Barverkauf | Zahlungsbeleg | Rechnung
confirmation: Auftragsbestätigung | Auftrag | Vertrag | Buchungsbestätigung
title_note: Original | Kopie | Duplikat | {month} | Inland | Zweitschrift | Entwurf | Kundenexemplar
receipt_no_label: Beleg-Nr. | Bon-Nr. | Bon | Quittungsnummer | Rechnungsnr. | Beleg
confirmation_no_label: Auftragsnummer | Auftrag Nr. | Vertragsnummer | Belegnummer | Buchungsnummer
customer_label: >-
  Kunde | Kundenname | Gast | Auftraggeber | Vertragspartner | Patient | Versicherungsnehmer | Mieter | Name
other_id_label: >-
  Buchungsnummer | Reservierung | Versicherungsschein | Zählernummer | Seriennummer | Transaktions-ID |
  Mandatsreferenz | Gläubiger-ID | Angebot | Angebotsnummer | Projektnummer | Lieferantennummer | Kennzeichen |
  Aktenzeichen | Vorgang | Vorgangsnummer | Charge | Terminal-ID | Karte | Version | Rufnummer |
  Sendungsnummer | Objekt | Buchungskonto | Kommission | Rahmenvertrag | Käuferreferenz | Vorherige Rechnung |
  Geschäftsprozess | Wareneingang
other_word_label: >-
  Status | Art | Versandart | Lieferbedingung | Zahlweise | Tarif | Abteilung | Filiale | Gebiet | Produkt |
  Betreff | Standort | Lager | Kategorie | Bauvorhaben | Format | Lieferart
other_date_label: >-
  Druckdatum | Anreise | Abreise | Ablesedatum | Angebot vom | Bezahlt am | Vertragsbeginn | Buchungstag |
  Valuta | Lieferschein vom
other_person_label: >-
  Kassierer | Es bediente Sie | Monteur | Fahrer | Erfasser | Vertreter | Erfasst von | Reisender
other_company_label: Spediteur | Agentur | Vermittler | Hersteller | Gebucht über | Versicherer | Netzbetreiber
other_count_label: >-
  Zimmer | Personen | Nächte | Seite | Blatt | Pakete | Gewicht | Tisch | Kasse | Uhrzeit | KW | Kurs
other_amount_label: >-
  Kreditlimit | Letzte Zahlung | Monatlicher Abschlag | Kaution | Auftragswert | Skontofähiger Betrag
facts_label: >-
  Rechnungsdaten | Belegdaten | Allgemeine Angaben | Ihre Daten | Informationen | Bei Zahlung bitte angeben
sums_label: Summen | Gesamtbeträge | Zusammenfassung | Rechnungsübersicht | Gesamtsummen
remark_label: Bemerkung | Hinweis | Hinweise | Anmerkungen | Betreff | Freitext | Information | Mitteilung | Text
payee_label: Zahlungsempfänger | Steuervertreter | Zahlung an | Spediteur | Vermittler | Zentralregulierer
register_label: Amtsgericht | Handelsregister | Registergericht
phone_label: Tel. | Telefon | Fon | Tel | Mobil
director_label: Geschäftsführer | Geschäftsführung | Inhaber | GF | Vorstand
tax_no_label: Steuernummer | St.-Nr. | Steuer-Nr.
payment_label: Bankverbindung | Zahlungsinformationen | Unsere Bankdaten | Zahlungsdaten | Zahlungsweg
purpose_label: Verwendungszweck | Zahlungsreferenz
remit_label: Zahlung an | Begünstigter
slip: Zahlschein | Bitte für die Überweisung verwenden. | Zahlteil
sender: "Abs.: | Absender:"
imprint: "{seller} | {seller} | {seller} | Firma {seller} | Ein Angebot der {seller}"
stamp: >-
  Original | Kopie für den Kunden | Erstellt mit {brand} {n}.{#} | Maschinell erstellter Beleg |
  Ansicht der elektronischen Rechnung | {brand} Warenwirtschaft - Druckansicht
conditions: Allgemeine Geschäftsbedingungen | Wichtige Hinweise
day_column: Datum | Tag | Leistungsdatum
span_column: Zeitraum | von - bis
time_column: Zeit | Beginn
rebate_column: Rabatt | Rab. % | Nachlass
gross_column: Brutto | Gesamt | Bruttobetrag | Betrag
sum_word: Summe | Gesamt | Summen | Total
included_label: enthaltene {levy} {rate} | inkl. {rate} {levy} | darin {rate} {levy} | davon {levy} {rate}
gross_label: Gesamtbetrag | Bruttobetrag | Rechnungsbetrag | Summe brutto
previous_label: Saldovortrag | Offene Posten | Letzte Rechnung | Alter Saldo
tender_label: Bar | Gegeben | EC-Karte | Kartenzahlung
change_label: Rückgeld | Zurück
withheld_label: Provision | Sicherheitseinbehalt | Einbehalt | Eigenanteil
rest_label: Auszahlungsbetrag | Zahlbetrag | Verbleibender Betrag
foreign_label: Gegenwert in {code} | Nachrichtlich in {code} | Umgerechnet in {code}
remark: >-
  Gemäß Ihrer Bestellung {order_no} vom {earlier}. |
  Lieferung am {earlier} mit Lieferschein Nr. {delivery_no}. | Versand durch {company} |
  Unsere Rechnung Nr. {order_no} vom {earlier} über {fee} ist beglichen. |
  Vertrag {reference} verlängert sich im {month}. | Projekt: {compound} {town} |
  Es gelten die vereinbarten Konditionen. | Ihr Ansprechpartner ist {person}, {phone}. |
  Sie erreichen uns Mo-Fr von 8.00 bis 17.00 Uhr. | Ab {fee} liefern wir frei Haus. |
  Bitte beachten Sie unsere neue Bankverbindung. | Die Forderung ist abgetreten an {company} |
  Umrechnungskurs vom {earlier}: 1,{####} | Im Betrag sind Lohnkosten von {fee} enthalten. |
  Bitte nennen Sie stets die Kundennummer {customer_no}. | {services}
name_tail: >-
  {trade} {legal_form} | {compound} {legal_form} | {compound} {town} {legal_form} |
  {trade} und {compound} {legal_form} | {compound} {town}{| e.V.| eG} | Gesellschaft für {trade} mbH
