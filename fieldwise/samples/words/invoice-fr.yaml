date_pattern: >-
  {dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}/{mm}/{yy} | {d} {month} {yyyy} |
  {d} {mon} {yyyy} | {dd}.{mm}.{yyyy} | {dd}-{mm}-{yyyy} | {yyyy}-{mm}-{dd}
one_thousand: 1 000,00 | 1 000,00 | 1 000,00 | 1000,00 | 1.000,00
money: "{figure} € | {figure} € | {figure} € | {figure} EUR | {figure}€ | {figure}"
rate: 20
reduced_rate: 5.5 | 10
prefix: FA | FA | F | FAC | FC | FACT
invoice: Facture | Facture | FACTURE | FACTURE | Facture client | Facture d'acompte
credit_note: Avoir | AVOIR | Facture d'avoir | Note de crédit
numbered: "{title} n° {number} | {title} N° {number} | {title} {number} | {title} N°{number} | {title} : {number}"
dated: "{title} du {date} | {title} en date du {date}"
dateline: "Le {date} | Date : {date} | {town}, le {date}"
invoice_no_label: Facture n° | N° de facture | Numéro de facture | N° facture | Numéro | N° | Réf. facture | N° de pièce
credit_note_no_label: Avoir n° | N° d'avoir | Numéro
date_label: Date | Date | Date de facture | Date de facturation | Date d'émission | Émise le | Date facture
original_no_label: Facture d'origine | Sur facture
due_date_label: Échéance | Date d'échéance | À régler avant le | Date limite de paiement
delivery_date_label: Date de livraison | Livré le | Date de la prestation
order_date_label: Date de commande | Commandé le
period_label: Période | Période facturée
period_start_label: Début | Du | Date de début | Début de période
period_end_label: Fin | Au | Date de fin | Fin de période
range: "{start} - {end} | {start} au {end} | du {start} au {end}"
customer_no_label: Code client | N° client | Réf. client | Compte client
order_no_label: N° de commande | Commande | Bon de commande | Votre commande | Devis n°
delivery_no_label: Bon de livraison | N° BL
reference_label: Référence | Vos réf. | Affaire | Contrat | Origine
contact_label: Contact | Votre interlocuteur | Commercial | Suivi par
terms_label: Règlement | Mode de paiement | Conditions
terms: Virement | Chèque | 30 jours nets | Prélèvement | À réception
currency_label: Devise
vat_id: FR{###########} | FR {##} {###} {###} {###}
vat_id_label: N° TVA | TVA intracom.
vat_id_caption: "{N° TVA|TVA|TVA intracommunautaire}{| :}"
register: "{###} {###} {###} 000{##} | {#########}000{##} - APE {####}{?}"
register_caption: "SIRET{| :}"
iban: FR76 {####} {####} {####} {####} {####} {###}
seller_label: Émetteur | Vendeur | Fournisseur | De | Prestataire
purchaser_label: Client | Facturé à | Adresse de facturation | Destinataire | Acheteur | Adressé à | Facturer à
recipient_label: Adresse de livraison | Livré à | Lieu de livraison | Chantier
name_label: Nom | Raison sociale | Société
address_label: Adresse
party_no_label: Code | Identifiant
attention: À l'attention de {who} | {who} | {M.|Mme} {who} | Contact {who}
to_company: À | Société
to_person: Monsieur | Madame
slogan: Depuis 19{##} | Vente · Pose · Entretien | Le savoir-faire à votre service | {legal_form} au capital de {n}0 000 €
mailbox: contact | info | compta | facturation
phone_caption: "{Tél.|Tél|Téléphone}{| :}"
email_caption: "{|E-mail :|Courriel :|Email}"
bank_caption: "{|Banque :|Domiciliation :}"
director_caption: "{Gérant|Président} :"
bank_label: Coordonnées bancaires | Règlement par virement | RIB
holder_label: Titulaire | Bénéficiaire
position_column: N° | Ligne | Pos.
code_column: Réf. | Référence | Code | Article
description_column: Désignation | Description | Libellé | Prestation | Produit
quantity_column: Qté | Quantité | Nb
unit_column: Unité | U.
price_column: Prix unitaire | P.U. HT | PU HT | Prix unitaire HT | Prix
amount_column: Montant HT | Total HT | Montant | Total
base_column: Base HT | Base | Base taxable
rate_column: TVA | Taux | % TVA | Taux TVA
tax_column: Montant TVA | TVA | Montant
subtotal_label: Sous-total | Total brut HT | Total des lignes
discount_label: Remise | Remise commerciale | Escompte
shipping_label: Frais de port | Port | Livraison | Déplacement
net_label: Total HT | Total HT | Montant HT | Net HT | Total hors taxes | Sous-total HT
rate_label: TVA {rate} | TVA ({rate}) | TVA à {rate} | Total TVA {rate} | TVA {rate} sur {net}
tax_label: TVA | Total TVA | Montant TVA | Taxes | Total taxes
total_label: Total TTC | Total TTC | Total TTC | Montant TTC | Total | Montant total TTC | TOTAL T.T.C.
payable_label: Net à payer | Net à payer | Total à payer
paid_label: Acompte | Déjà réglé | Acomptes versés
balance_label: Reste à payer | Solde dû | Solde à payer
carried_label: Report | À reporter
folio: Page {page} sur {pages} | Page {page}/{pages} | {page} / {pages}
greeting: Madame, Monsieur, | Cher client, | Bonjour,
introduction: Veuillez trouver ci-dessous le détail de nos prestations. | Nous vous remercions de votre commande.
citation: Veuillez trouver ci-dessous notre facture n° {number}.
payment: >-
  Paiement à 30 jours. | Merci de régler la somme de {total} avant le {due}. | À régler au plus tard le {due}. |
  Chèque à l'ordre de {seller} | Escompte de 2 % ({saving}) pour paiement sous 8 jours, soit {reduced}. |
  Le montant de {total} sera prélevé le {due}.
refund: Ce montant sera déduit de votre prochaine facture. | Nous vous rembourserons {total} avant le {due}.
exemption: TVA non applicable, art. 293 B du CGI. | Exonération de TVA. | Autoliquidation.
legal: >-
  Tout retard entraîne des pénalités et une indemnité forfaitaire de 40,00 € pour frais de recouvrement. |
  Pas d'escompte pour paiement anticipé. | Les marchandises restent notre propriété jusqu'au paiement intégral.
thanks: Merci de votre confiance. | Pour toute question, contactez {person} au {phone}.
regards: Cordialement, | Salutations distinguées,
goods: >-
  {Étagère|Câble|Vanne|Lampe|Filtre|Chaise|Tube|Plaque} {acier|chêne|cuivre|inox|PVC} {||{n}{#} mm|(lot de {n}0)} |
  {Routeur|Écran|Toner|Perceuse|Clavier} {coined} {?}{n}{##} | {Café|Papier|Confiture|Peinture|Farine} {n} {kg|l|cartons}
services: >-
  {Conseil|Installation|Maintenance|Formation|Traduction|Réparation|Nettoyage|Gestion de projet|Main-d'œuvre}{| {month}| sur site|, phase {n}} |
  {Abonnement|Licence|Hébergement} {coined} | Déplacement à {town}
item_note: N° de série {??}{######} | Selon devis {order_no} | Fabricant {company} | Réalisé par {person}
goods_unit: pce | u | lot | carton
services_unit: h | jour | forfait
