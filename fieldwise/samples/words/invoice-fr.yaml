date_pattern: >-
  {dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}/{mm}/{yy} | {d} {month} {yyyy} |
  {d} {mon} {yyyy} | {dd}.{mm}.{yyyy} | {dd}-{mm}-{yyyy} | {yyyy}-{mm}-{dd}
one_thousand: 1 000,00 | 1 000,00 | 1 000,00 | 1000,00 | 1.000,00
money: "{figure} € | {figure} € | {figure} € | {figure} EUR | {figure}€ | {figure}"
rate: 20
reduced_rate: 5.5 | 10
prefix: FA | FA | F | FAC | FC | FACT
invoice: >-
  Facture | Facture | FACTURE | FACTURE | Facture client | Facture d'acompte | Votre facture |
  Note d'honoraires | Facture {de solde|mensuelle|acquittée|proforma|de vente|commerciale} | Facture
credit_note: Avoir | AVOIR | Facture d'avoir | Note de crédit | Facture rectificative | Avoir client
numbered: >-
  {title} n° {number} | {title} N° {number} | {title} {number} | {title} N°{number} | {title} : {number} |
  {title} no {number} | {title} numéro {number} | {title} n°{number} | {title} Réf. : {number} |
  {title} #{number}
dated: "{title} du {date} | {title} en date du {date}"
dateline: "Le {date} | Date : {date} | {town}, le {date}"
invoice_no_label: >-
  Facture n° | N° de facture | Numéro de facture | N° facture | Numéro | N° | Réf. facture | N° de pièce |
  Facture N° | Facture | No de facture | Numéro de la facture | Référence facture | N° document | Facture no |
  Num. facture | Pièce n°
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
customer_no_label: >-
  Code client | N° client | Réf. client | Compte client | Numéro client | Identifiant client | N° d'abonné |
  N° de compte
order_no_label: N° de commande | Commande | Bon de commande | Votre commande | Devis n°
delivery_no_label: Bon de livraison | N° BL
reference_label: Référence | Vos réf. | Affaire | Contrat | Origine
contact_label: Contact | Votre interlocuteur | Commercial | Suivi par
terms_label: Règlement | Mode de paiement | Conditions
terms: Virement | Chèque | 30 jours nets | Prélèvement | À réception
currency_label: Devise
vat_id: FR{###########} | FR {##} {###} {###} {###}
vat_id_label: N° TVA | TVA intracom. | TVA | N° TVA intracommunautaire | Numéro de TVA
register: "{###} {###} {###} 000{##} | {#########}000{##} - APE {####}{?}"
iban: FR76 {####} {####} {####} {####} {####} {###}
seller_label: >-
  Émetteur | Vendeur | Fournisseur | De | Prestataire | Vendeur | Fournisseur | Vendu par | Expéditeur |
  Émis par | Facturé par
purchaser_label: >-
  Client | Facturé à | Adresse de facturation | Destinataire | Acheteur | Adressé à | Facturer à | Client |
  Acheteur | Client facturé | À | Coordonnées du client | Doit | Facturation | Donneur d'ordre
recipient_label: >-
  Adresse de livraison | Livré à | Lieu de livraison | Chantier | Livrer à | Adresse d'installation |
  Livraison
name_label: Nom | Raison sociale | Société
address_label: Adresse
party_no_label: Code | Identifiant
attention: À l'attention de {who} | {who} | {M.|Mme} {who} | Contact {who}
to_company: À | Société
to_person: Monsieur | Madame
slogan: >-
  Depuis 19{##} | Vente · Pose · Entretien | Le savoir-faire à votre service |
  {legal_form} au capital de {n}0 000 €
mailbox: contact | info | compta | facturation
bank_label: Banque | Domiciliation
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
net_label: >-
  Total HT | Total HT | Montant HT | Net HT | Total hors taxes | Sous-total HT | Total H.T. | Total net HT |
  Base HT | Montant total HT | Sous-total
rate_label: TVA {rate} | TVA ({rate}) | TVA à {rate} | Total TVA {rate} | TVA {rate} sur {net}
tax_label: TVA | Total TVA | Montant TVA | Taxes | Total taxes
total_label: >-
  Total TTC | Total TTC | Total TTC | Montant TTC | Total | Montant total TTC | TOTAL T.T.C. | Total |
  Montant total | Total de la facture | Total EUR TTC | Total TVA comprise | Total TVAC | Total (TTC) |
  Montant de la facture | Total général | Total facture TTC
payable_label: >-
  Net à payer | Net à payer | Total à payer | Somme à payer | Montant à payer | Montant dû | À payer |
  Net à payer TTC | Montant prélevé | Total à régler
paid_label: >-
  Acompte | Déjà réglé | Acomptes versés | Déjà payé | Paiements reçus | Acompte versé | Règlements | Payé
balance_label: Reste à payer | Solde dû | Solde à payer | Restant dû | Solde | Reste dû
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
  Pas d'escompte pour paiement anticipé. |
  Les marchandises restent notre propriété jusqu'au paiement intégral. |
  Toute réclamation doit nous parvenir sous {8|15} jours. | Notre responsabilité est limitée à {fee}. |
  TVA acquittée sur les {débits|encaissements}. |
  Membre d'une association agréée, le règlement par chèque est accepté. |
  Le tribunal de {town} est seul compétent.
thanks: Merci de votre confiance. | Pour toute question, contactez {person} au {phone}.
regards: Cordialement, | Salutations distinguées,
goods: >-
  {Étagère|Câble|Vanne|Lampe|Filtre|Chaise|Tube|Plaque} {acier|chêne|cuivre|inox|PVC} {||{n}{#} mm|(lot de {n}0)} |
  {Routeur|Écran|Toner|Perceuse|Clavier} {coined} {?}{n}{##} |
  {Café|Papier|Confiture|Peinture|Farine} {n} {kg|l|cartons} | {brand} {noun} {n}{##}
services: >-
  {Conseil|Installation|Maintenance|Formation|Traduction|Réparation|Nettoyage|Gestion de projet|Main-d'œuvre}{| {month}| sur site|, phase {n}} |
  {Abonnement|Licence|Hébergement} {coined} | Déplacement à {town} |
  {Nuitée|Petit déjeuner|Taxe de séjour|Location|Forfait mobile|Abonnement fibre|Communications|Nom de domaine|Loyer|Cotisation|Insertion publicitaire}
item_note: N° de série {??}{######} | Selon devis {order_no} | Fabricant {company} | Réalisé par {person}
goods_unit: pce | u | lot | carton
services_unit: h | jour | forfait
noun: >-
  Abeille | Air | Alpes | Arbre | Atlantique | Avenir | Azur | Bois | Boutique | Bureau | Campagne | Cap |
  Centre | Champ | Château | Ciel | Cité | Colline | Comptoir | Côte | Cuisine | Eau | École | Énergie |
  Espace | Étoile | Ferme | Fleur | Fontaine | Forêt | Habitat | Horizon | Idée | Île | Image | Jardin | Lac |
  Lumière | Maison | Marché | Mer | Monde | Montagne | Nature | Nord | Océan | Olivier | Ouest | Pain | Papier |
  Parc | Pierre | Plage | Pont | Port | Presse | Provence | Réseau | Rivière | Route | Santé | Saveur | Soleil |
  Source | Sud | Terre | Tour | Vallée | Vent | Verger | Vigne | Village | Voyage
company: >-
  {family} {trade} {|{legal_form}} | {coined} {legal_form} | {legal_form} {family} {trade} | {coined} {trade} |
  {shop} {family} | {Société|Groupe} {coined} | {???} {trade} {legal_form} | {Mairie|Clinique|Hôtel} de {town} |
  {Au|Le} {Petit|Vieux|Grand|Bon} {Marché|Comptoir|Jardin|Pressoir|Panier} |
  {La Maison|Les Caves|Les Ateliers} {family} | {brand} {legal_form} | {brand} |
  {brand} {trade}{| {legal_form}} | {noun} {noun}{| {legal_form}} | {legal_form} {brand} |
  {noun} {&|et} {noun} | {La|Une|Notre} {petite|belle|bonne|grande} {maison|épicerie|table|cave|librairie} |
  {Aux|Les|Chez les} {bons|trois|vieux|petits} {amis|artisans|chênes|gourmands} |
  {Hôtel|Restaurant|Pharmacie|Café|Résidence} {du|Le|Saint} {noun} |
  {Association|Fondation|Institut|Syndicat|Coopérative} {noun} {noun} |
  {Commune|Université|Centre Hospitalier|Département} de {town} | {noun} {trade} {legal_form} |
  {person} {EI|Conseil}
department: >-
  Service comptabilité | Service achats | Comptabilité fournisseurs | Siège social | Direction financière
status: >-
  Payée | En attente | Standard | Express | Colis suivi | Franco | Mensuel | Annuel | Espèces | Carte bancaire |
  Oui | Non | Particulier | Professionnel
receipt: Reçu | Ticket de caisse | Note | Quittance
confirmation: Confirmation de commande | Bon de commande | Contrat
title_note: Original | Copie | Duplicata | {month} | acquittée | Exemplaire client
receipt_no_label: Ticket n° | Reçu n° | Note n° | N°
confirmation_no_label: Commande n° | N° de commande | Contrat n° | Numéro
customer_label: Client | Nom du client | Abonné | Titulaire | Patient | Assuré | Locataire
other_id_label: >-
  Réservation | N° de police | N° de compteur | N° de série | Transaction | Référence du mandat | ICS |
  N° de dossier | Code fournisseur | Immatriculation | Lot | N° de ligne | N° de suivi | N° d'engagement |
  Code service | Marché n° | Facture précédente | Identifiant
other_word_label: >-
  Statut | Type | Mode de livraison | Incoterm | Offre | Service | Agence | Secteur | Objet | Produit | Dépôt |
  Catégorie
other_date_label: Imprimé le | Arrivée | Départ | Date du devis | Payé le | Prochaine facture | Date du relevé
other_person_label: Caissier | Servi par | Technicien | Chauffeur | Demandeur | Représentant
other_company_label: Transporteur | Agence | Courtier | Fabricant | Assureur
other_count_label: Chambre | Personnes | Nuits | Page | Colis | Poids | Table | Caisse | Heure
other_amount_label: Encours autorisé | Dernier paiement | Mensualité | Dépôt de garantie | Capital social
facts_label: Informations | Vos références | Détails de la facture | Références à rappeler
sums_label: Totaux | Récapitulatif | Synthèse
remark_label: Remarques | Note | Commentaire | Objet | Observations | Informations
payee_label: Bénéficiaire | Représentant fiscal | Transporteur | Affactureur
register_label: SIRET | Siret | N° SIRET | RCS
phone_label: Tél. | Tél | Téléphone | Portable
email_label: E-mail | Courriel | Email | Mél
director_label: Gérant | Président
tax_no: "{###} {###} {###}"
tax_no_label: SIREN | N° d'entreprise
payment_label: Coordonnées bancaires | Règlement par virement | RIB | Modalités de paiement
purpose_label: Référence à rappeler | Communication | Libellé
remit_label: À l'ordre de | À retourner à
slip: Coupon à joindre à votre règlement | Talon de paiement
sender: "Exp. :"
imprint: >-
  {seller} | {seller} | {seller} au capital de {n}{#} 000 € |
  {seller} - {SAS|SARL|SA} au capital de {n}{##} {###} euros | Siège social : {seller}
stamp: Original | Exemplaire client | Édité avec {brand} {n}.{#} | Copie lisible de la facture électronique
conditions: Conditions générales de vente | Informations utiles
day_column: Date
span_column: Période
time_column: Heure
rebate_column: Remise | Rem. %
gross_column: Total TTC | Montant TTC | TTC
sum_word: Total | Totaux | Sous-total
included_label: dont TVA {rate} | TVA incluse ({rate}) | Dont TVA à {rate}
gross_label: Total TTC | Total brut | Montant TTC
previous_label: Solde précédent | Solde antérieur | Facture précédente
tender_label: Espèces | Carte bancaire | CB
change_label: Rendu | Monnaie
withheld_label: Retenue de garantie | Commission | Part mutuelle
rest_label: Net à payer | Net à régler
foreign_label: Contre-valeur en {code} | Pour information, en {code}
remark: >-
  Selon votre commande {order_no} du {earlier}. | Livré le {earlier}, bon n° {delivery_no}. |
  Transport assuré par {company} | Notre facture n° {order_no} du {earlier} de {fee} est soldée. |
  Le contrat {reference} est reconduit en {month}. | Votre conseiller : {person}, {phone}. |
  Ouvert du lundi au vendredi de 9h à 18h. | Franco de port à partir de {fee}. |
  Retrouvez vos factures dans votre espace client. | Créance cédée à {company} | {services}
