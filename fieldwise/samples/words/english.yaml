# People and firms of English-speaking countries. The notation is described in vocabulary.py.
month: January | February | March | April | May | June | July | August | September | October | November | December
mon: Jan | Feb | Mar | Apr | May | Jun | Jul | Aug | Sep | Oct | Nov | Dec
n: "{1|2|3|4|5|6|7|8|9}"
given: >-
  James | Mary | Robert | Linda | Michael | Susan | David | Karen | Daniel | Emily | Matthew | Laura |
  Andrew | Hannah | Joshua | Megan | Ryan | Chloe | Nathan | Olivia | Ethan | Grace | Owen | Zoe |
  Marcus | Naomi | Trevor | Paige | Colin | Fiona | Derek | Tessa | Jordan | Morgan | Casey | Riley |
  Priya | Arjun | Ananya | Rohan | Deepa | Vikram | Neha | Sanjay | Wei | Mei | Jun | Xin | Hiro |
  Yuki | Min-jun | Soo-ah | Linh | Carlos | Sofía | Mateo | Lucia | Diego | Camila | Omar | Fatima |
  Yusuf | Layla | Tariq | Amara | Kwame | Chidi | Zainab | Ivan | Elena | Marek | Ingrid | Lars |
  Siobhan | Declan | Giulia | Marco | Noor | Jamal | Keisha | Tyrone | Alex | Sam | Taylor | Avery
root: >-
  Ash | Black | Brad | Brook | Cald | Carr | Dal | Dun | East | Ell | Fair | Farn | Glen | Green | Hal |
  Hart | Haw | Holl | Kings | Kirk | Lang | Lock | Mar | Mill | Nor | Oak | Pem | Rad | Red | Ross |
  Shel | Stan | Stock | Thorn | Wake | Went | West | Whit | Win | Wood
family: >-
  {root}{ford|ley|ton|well|wood|by|man|field|er|ins} | {root}{ham|worth|more|son|wick|ridge} |
  {common_family} | {common_family} | {common_family}
common_family: >-
  Smith | Johnson | Brown | Davis | Miller | Wilson | Moore | Clark | Lewis | Walker | Young | Allen |
  Wright | Scott | Baker | Nelson | Reed | Cook | Bell | Murphy | O'Brien | O'Neill | McAllister |
  MacLeod | Patel | Shah | Gupta | Iyer | Reddy | Nair | Singh | Chen | Wang | Liu | Zhang | Kim | Park |
  Nguyen | Tran | Tanaka | Sato | Garcia | Martínez | Lopez | Rivera | Santos | Silva | Khan | Hassan |
  Haddad | Okafor | Mensah | Adeyemi | Novak | Kowalski | Petrov | Larsen | Rossi | Cohen | de Vries
person: "{given} {family} | {given} {family} | {given} {family} | {given} {?}. {family}"
town: "{root}{ton|field|bury|port|ville|dale|haven|bridge|mouth|borough}"
coined: >-
  {Ac|Al|Ar|Bri|Cor|Del|Ever|Flu|Gen|Hel|In|Kin|Lum|Mer|Nex|Om|Pol|Quan|Ser|Tel|Ul|Ver|Xen|Zen}{a|e|i|o}{via|tra|ris|dyne|lux|ra|tix|on|gen|sys|ly|va|core}
emblem: >-
  {Blue|Red|Silver|Iron|North|Bright|Clear|Stone|Golden|High|Cedar|Maple}{ Ridge| River| Peak| Harbor| Oak|line|water|path|stone|gate|wave|point} |
  {Summit|Apex|Pioneer|Beacon|Atlas|Meridian|Horizon|Keystone|Evergreen|Cascade|Sterling|Vantage|Crescent|Union}
trade: >-
  Logistics | Consulting | Engineering | Software | Systems | Solutions | Technologies | Foods | Media |
  Design | Electrical | Plumbing & Heating | Office Supplies | Construction | Printing | Trading | Motors |
  Health | Medical Supply | Analytics | Labs | Partners | Group | Industries | Manufacturing | Energy |
  Financial | Capital | Insurance | Retail | Studios | Networks | Freight Services | Property Management
firm: >-
  {family} {trade} | {coined} {trade} | {emblem} {trade} | {emblem} {trade} | {town} {trade} | {coined} |
  {family} & {family} | {???} {trade} | {coined} {trade} {International|Europe|Services|Holdings}
company: >-
  {firm} {legal_form} | {firm} {legal_form} | {firm}{|,} {legal_form} | {firm} |
  {University of|City of|Friends of} {town} | The {emblem} {Hotel|Clinic|Company|Trust}
bank: "{town} {Savings Bank|Bank|Trust} | {First|National|United} {root}land Bank | {emblem} Bank"
