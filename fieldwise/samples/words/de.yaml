month: Januar | Februar | März | April | Mai | Juni | Juli | August | September | Oktober | November | Dezember
mon: Jan | Feb | Mär | Apr | Mai | Jun | Jul | Aug | Sep | Okt | Nov | Dez
n: "{1|2|3|4|5|6|7|8|9}"
given: >-
  Anna | Bernd | Claudia | Dieter | Elke | Frank | Gisela | Hans | Ines | Jürgen | Katrin | Lukas | Monika |
  Norbert | Petra | Ralf | Sabine | Thomas | Ulrike | Volker | Wolfgang | Jonas | Lena | Felix | Marie |
  Stefan | Julia | Andreas | Birgit | Mehmet | Ayse | Karl-Heinz | Jörg | Heike | Tobias | Svenja | Uwe
root: >-
  Alt | Berg | Birken | Brand | Buch | Eber | Eichen | Falken | Feld | Frei | Grün | Hagen | Hart | Hoch |
  Kirch | Klein | Linden | Mühl | Neu | Ober | Reichen | Rosen | Schön | Stein | Tannen | Wald | Weiden
family: >-
  {root}{mann|er|meier|bauer|huber|hoff|berger|feld|hardt} |
  {Müller|Schmidt|Schneider|Fischer|Weber|Wagner|Becker|Schulz|Koch|Richter|Wolf|Schröder|Braun|Krüger|Lange|Yilmaz|Nowak|Vogel|Jäger|Kühn|Roth|Lorenz}
person: "{given} {family} | {given} {family} | {given} {family} | {Dr. |}{given} {family}{|-{family}}"
town: >-
  {root}{burg|heim|hausen|stadt|dorf|bach|au|ingen} |
  {Berlin|Hamburg|München|Köln|Frankfurt am Main|Stuttgart|Leipzig|Bremen|Dresden|Nürnberg|Kassel|Bonn}
coined: "{Al|Bau|Dat|Elek|Inn|Kom|Log|Med|Nord|Opt|Pro|Rhen|Sol|Tech|Ver}{a|o|i}{tec|plan|med|tron|via|max|kom|werk|net}"
trade: >-
  Maschinenbau | Elektrotechnik | Bürobedarf | Logistik | Software | Consulting | Haustechnik | Handel |
  Großhandel | Druck & Medien | Baustoffe | Systemhaus | Gebäudereinigung | Feinkost | Metallbau | Verlag |
  Immobilien | IT-Service | Werkzeuge | Medizintechnik | Vertriebsgesellschaft | Solutions | Deutschland
shop: Autohaus | Bäckerei | Tischlerei | Ingenieurbüro | Spedition | Hotel | Malerbetrieb | Praxis | Weingut
legal_form: GmbH | GmbH | GmbH | GmbH | AG | GmbH & Co. KG | KG | OHG | e.K. | GbR | UG (haftungsbeschränkt) | SE
company: >-
  {family} {trade} {legal_form} | {coined} {legal_form} | {coined} {trade} {legal_form} |
  {shop} {family} {|{legal_form}} | {family} {& Söhne|& Partner|& {family}|} {legal_form} |
  {???} {trade} {legal_form} {|||Nord|Süd} | {trade} {town} {legal_form} | {shop} {person} |
  {Stadtwerke|Klinikum|Gemeinde|Wohnbau} {town} | {coined} Gesellschaft für {trade} mbH
bank: "{Sparkasse|Volksbank|Raiffeisenbank|Kreissparkasse} {town} | {root}bank AG"
street: "{root}{straße|str.|weg|allee|platz|ring} {n}{|{#}|a} | {Haupt|Bahnhof|Industrie|Schul}straße {n}{|{#}} | Am {root}hof {n}"
building: Postfach {n}{###} | Gebäude {?} | Buchhaltung | Abt. Einkauf | Kreditorenbuchhaltung
postal_line: "{|||D-|DE }{#####} {town}"
country: Deutschland | DE | Germany
phone: 0{n}{##} {######} | +49 {n}{##} {#####}-{##} | (0{n}{#}) {##} {##} {##} | 0{n}{###} / {#####}
