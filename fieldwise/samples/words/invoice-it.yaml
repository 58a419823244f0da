date_pattern: "{dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}-{mm}-{yyyy} | {d} {month} {yyyy} | {dd}.{mm}.{yyyy}"
one_thousand: 1.000,00 | 1.000,00 | 1000,00
rate: 22
reduced_rate: 10 | 4
prefix: FT | FE | V | FPR
invoice: Fattura | FATTURA | Fattura {immediata|accompagnatoria|di cortesia} | Parcella
credit_note: Nota di credito
receipt: Ricevuta | Documento commerciale
confirmation: Conferma d'ordine | Contratto
title_note: Copia | Originale
numbered: "{title} n. {number} | {title} nr. {number} | {title} N° {number} | {title} {number}"
dated: "{title} del {date}"
dateline: "{date} | Data: {date} | {town}, {date}"
invoice_no_label: Numero fattura | Fattura n. | N. fattura | Numero documento | Numero | N. doc.
credit_note_no_label: Numero documento | Numero
receipt_no_label: Ricevuta n. | Documento n.
confirmation_no_label: Ordine n. | Contratto n.
date_label: Data | Data fattura | Data documento | Data di emissione
original_no_label: Rif. fattura
due_date_label: Scadenza | Data scadenza
delivery_date_label: Data consegna
order_date_label: Data ordine
period_label: Periodo | Periodo di riferimento
period_start_label: Dal | Data inizio
period_end_label: Al | Data fine
customer_no_label: Codice cliente | Cod. cliente
order_no_label: Ordine | Vs. ordine | N. ordine
delivery_no_label: DDT | DDT n.
reference_label: Riferimento | Commessa
contact_label: Referente | Agente
terms_label: Pagamento | Modalità di pagamento
terms: Bonifico | Ri.Ba. 30 gg | Rimessa diretta
currency_label: Valuta | Divisa
customer_label: Cliente | Intestatario | Ospite
other_id_label: Prenotazione | Polizza | Matricola | Codice destinatario | CIG | Targa | Pratica | Preventivo
other_word_label: Stato | Tipo | Spedizione | Porto | Causale
other_date_label: Stampato il | Arrivo | Partenza
other_person_label: Operatore | Tecnico
other_company_label: Vettore | Agenzia
other_count_label: Camera | Pagina | Colli | Ora
other_amount_label: Canone mensile | Capitale sociale
department: Amministrazione | Ufficio acquisti
status: Pagata | Da pagare | Corriere | Mensile | Vendita | Franco
facts_label: Dati del documento
sums_label: Riepilogo | Totali
remark_label: Note | Annotazioni
seller_label: Fornitore | Mittente | Cedente/prestatore
purchaser_label: Cliente | Destinatario | Intestatario | Cessionario/committente | Spett.le | Fatturare a
recipient_label: Destinazione merce | Luogo di consegna
payee_label: Beneficiario | Vettore
name_label: Denominazione | Ragione sociale | Nome
address_label: Indirizzo | Sede
party_no_label: Codice
attention: c.a. {who} | Alla c.a. di {who} | {who}
to_company: Spett.le | Spettabile
to_person: Egr. Sig. | Gent.ma Sig.ra
slogan: Dal 19{##} | {trade} e {trade}
mailbox: info | amministrazione | fatture
vat_id: "{|IT}{###########}"
vat_id_label: P.IVA | Partita IVA | P.I.
register: "{??}-{######}"
register_label: REA
iban: IT{##}{?}{######################}
phone_label: Tel. | Telefono
bank_label: Banca
director_label: Amministratore
tax_no_label: Codice fiscale | C.F.
payment_label: Coordinate bancarie | Dati di pagamento
holder_label: Intestato a
purpose_label: Causale
remit_label: Pagare a
slip: Bollettino di pagamento
sender: "Mitt.:"
stamp: Copia di cortesia | Generato con {brand} {n}.{#}
conditions: Condizioni generali
position_column: N. | Riga
code_column: Codice | Cod. art.
description_column: Descrizione | Articolo
quantity_column: Quantità | Q.tà
unit_column: U.M.
price_column: Prezzo | Prezzo unitario
amount_column: Importo | Totale
base_column: Imponibile
rate_column: "% IVA | Aliquota"
tax_column: Imposta | IVA
day_column: Data
span_column: Periodo
time_column: Ora
rebate_column: Sconto | Sc. %
gross_column: Totale
sum_word: Totale | Totali
subtotal_label: Totale merce | Subtotale
discount_label: Sconto
shipping_label: Spese di trasporto | Spese
net_label: Imponibile | Totale imponibile | Totale netto
rate_label: IVA {rate} | IVA ({rate}) | IVA {rate} su {net}
included_label: di cui IVA {rate}
tax_label: IVA | Totale IVA | Totale imposta
total_label: Totale | Totale fattura | Totale documento | Importo totale | Totale complessivo
gross_label: Totale fattura | Totale documento
payable_label: Totale da pagare | Netto a pagare | Importo dovuto
paid_label: Acconto | Già pagato
balance_label: Saldo | Residuo
previous_label: Saldo precedente
tender_label: Contanti | Carta
change_label: Resto
withheld_label: Ritenuta d'acconto | Provvigione
rest_label: Netto a pagare
foreign_label: Controvalore in {code}
carried_label: A riportare
folio: Pagina {page} di {pages} | Pag. {page}
greeting: Gentile cliente,
introduction: di seguito il dettaglio delle prestazioni.
citation: in allegato la fattura n. {number}.
payment: Si prega di versare {total} entro il {due}. | Pagamento a 30 giorni data fattura.
refund: Rimborseremo {total}.
exemption: Operazione esente da IVA.
legal: I dati sono trattati da {seller} a fini amministrativi. | Non si accettano reclami dopo otto giorni.
thanks: Grazie per la fiducia. | Arrivederci e grazie.
regards: Cordiali saluti,
remark: >-
  Rif. vostro ordine {order_no} del {earlier}. | Trasporto a cura di {company} |
  Spedizione gratuita oltre {fee}. | {services}
goods: "{Cavo|Lampada|Sedia|Filtro|Olio|Carta} {brand}{| {n}{#} cm}"
services: "{Consulenza|Manutenzione|Installazione|Pernottamento|Noleggio|Canone|Manodopera}{| {month}}"
item_note: Matricola {??}{######} | DDT {delivery_no}
goods_unit: pz | nr
services_unit: ore | gg | mese
