month: janvier | février | mars | avril | mai | juin | juillet | août | septembre | octobre | novembre | décembre
mon: janv. | févr. | mars | avr. | mai | juin | juil. | août | sept. | oct. | nov. | déc.
n: "{1|2|3|4|5|6|7|8|9}"
given: >-
  Antoine | Béatrice | Camille | Didier | Élodie | François | Gaëlle | Hugo | Isabelle | Jean | Karim | Léa |
  Mathieu | Nathalie | Olivier | Pauline | Quentin | Rémi | Sophie | Thierry | Valérie | Yann | Chloé |
  Jean-Pierre | Marie-Claire | Nicolas | Aurélie | Laurent | Inès | Benoît | Margaux | Samir
root: Beau | Bel | Bon | Char | Clair | Cour | Font | Gran | Mar | Mont | Pont | Roche | Ver | Val | Ville | Lan
family: >-
  {root}{mont|val|ier|eau|chet|nard|det|lieu|din} |
  {Martin|Bernard|Dubois|Durand|Leroy|Moreau|Lefèvre|Roux|Fournier|Girard|Mercier|Blanc|Garnier|Faure|Le Gall|Benali|Perrin}
person: "{given} {family}"
town: >-
  {root}{ville|court|gnac|lieu|nay}{||-sur-Mer|-les-Bains} |
  {Paris|Lyon|Marseille|Toulouse|Nantes|Lille|Bordeaux|Rennes|Grenoble|Dijon}
coined: "{Ak|Bat|Cel|Dom|Eco|Gal|Hex|Inf|Lum|Nov|Prov|Sol|Tec}{a|é|i|o}{lis|tis|via|gone|tech|lia|com|pro|xia}"
trade: >-
  Conseil | Informatique | Distribution | Transports | Bâtiment | Services | Industrie | Ingénierie |
  Communication | Électricité | Équipements | Immobilier | Emballages | France | et Fils | & Associés
shop: Boulangerie | Garage | Cabinet | Atelier | Imprimerie | Éditions | Menuiserie | Domaine | Établissements
legal_form: SARL | SAS | SA | EURL | S.A.S. | SASU | S.A.R.L.
company: >-
  {family} {trade} {|{legal_form}} | {coined} {legal_form} | {legal_form} {family} {trade} | {coined} {trade} |
  {shop} {family} | {Société|Groupe} {coined} | {???} {trade} {legal_form} | {Mairie|Clinique|Hôtel} de {town} |
  {Au|Le} {Petit|Vieux|Grand|Bon} {Marché|Comptoir|Jardin|Pressoir|Panier} | {La Maison|Les Caves|Les Ateliers} {family}
bank: Banque {family} | Crédit {Régional|Maritime|Commercial} de {town} | Caisse de {town}
street: >-
  {n}{|{#}}{|,} {rue|avenue|boulevard|allée|place} {person} |
  {n}{|{#}}{|,} {rue|chemin|impasse|Rue} {de la Gare|des Lilas|du Port|de l'Église|des Écoles|du Stade}
building: BP {n}{##} | ZI de {town} | Bâtiment {?} | Service comptabilité | CS {#####}
postal_line: "{#####} {town}{|||| Cedex}"
country: France | FRANCE | FR
phone: 01 99 00 {##} {##} | +33 1 99 00 {##} {##} | 04.65.71.{##}.{##} | +33 6 39 98 {##} {##}
