# Employers, schools and titles. Any word can be a name, so these draw on invented and everyday
# words, and on the same nouns as skills and projects do: a model has to look at the place.
onset: "{B|Br|C|Ch|Cl|D|Dr|F|Fl|G|Gr|H|J|K|Kr|L|M|N|P|Pl|Pr|Qu|R|S|Sh|Sk|Sp|St|T|Tr|V|W|Y|Z}"
invented: >-
  {onset}{a|e|i|o|u|ai|ou}{b|d|g|k|l|m|n|p|r|s|t|v|z|nd|rt|mb|ll|st|nt}{a|o|y|ex|ix|io|on|ar|el|um|us|ent|ora|ica|ell|ian|et|is} |
  {A|E|I|O|U}{b|d|k|l|m|n|r|t|v|x|lt|nd|rb}{a|e|i|o}{l|m|n|r|s|t|v}{a|o|y|is|on|ia|ec|ik|eau|ent} |
  {onset}{a|e|i|o|u}{l|n|r|s|m}{|{a|i|o}}{tech|soft|com|net|med|tron|ware|line|co|mart|bank|ton|berg|stad|pur|gen}
everyday: >-
  Acorn | Amber | Anchor | Anvil | Arrow | Aspen | Badger | Balance | Basil | Birch | Bolt | Border | Bramble | Bridge | Button |
  Cactus | Canal | Candle | Canyon | Castle | Chalk | Circle | Citrus | Cliff | Clover | Coast | Cobalt | Comet | Compass | Coral |
  Crane | Crown | Current | Dawn | Delta | Desert | Dune | Eagle | Echo | Elm | Ember | Falcon | Feather | Fern | Ferry | Flint |
  Forest | Forge | Fox | Frame | Frontier | Garden | Ginger | Glacier | Granite | Grove | Harvest | Hazel | Heron | Hill | Honey |
  Indigo | Island | Ivory | Jade | Juniper | Kettle | Kite | Ladder | Lantern | Lark | Lemon | Liberty | Lime | Lotus | Magnet |
  Mango | Marble | Meadow | Mercury | Mint | Mirror | Moon | Mosaic | Mountain | Nest | Nickel | Ocean | Olive | Onyx | Orbit |
  Orchard | Otter | Paper | Pebble | Pepper | Pilot | Pixel | Plum | Polar | Prairie | Prism | Pulse | Quartz | Quill | Rain |
  Raven | Reef | Relay | Ribbon | Rocket | Saffron | Sage | Sand | Shore | Signal | Sky | Slate | Snow | Spark | Sparrow | Spruce |
  Star | Storm | Sun | Swan | Thistle | Thread | Tide | Tiger | Timber | Torch | Tower | Trail | Tulip | Vector | Velvet | Vine |
  Violet | Walnut | Wheel | Willow | Winter | Wolf | Wren | Yarrow | Zinc
compound: "{everyday}{box|brook|craft|crest|deck|field|flow|gate|house|land|leaf|mark|point|port|scale|shift|side|smith|stack|stream|view|way|works|yard}"
generic: >-
  Advanced | Allied | American | Applied | Atlantic | British | Capital | Central | Civic | Coastal | Continental | Direct | Eastern |
  European | Federal | First | General | Global | Grand | Imperial | Independent | International | Metro | Modern | Mutual |
  National | New | Northern | Open | Pacific | People's | Premier | Public | Regional | Royal | Smart | Southern | Standard |
  United | Universal | Urban | Western
initials: "{???} | {???} | {????} | {??} | {?}&{?}"
brand: "{invented} | {invented} | {compound} | {compound} | {everyday} | {everyday} {everyday} | {family} | {coined} | {emblem} | {town} | {generic} | {initials}"
line: "{trade} | {trade} | {trade} | {area} | {body} | {body} | {Tech|Digital|Data|Cloud|Web|Mobile|Security|Research|Marketing|Learning|Care|Home|Travel} {body}"
body: >-
  Agency | Airways | Alliance | Apparel | Associates | Association | Authority | Bank | Books | Brewing | Bureau | Center | Clinic |
  Club | Co. | Collective | Commerce | Communications | Company | Cooperative | Corp | Council | Devices | Dynamics | Electronics |
  Exchange | Farms | Films | Foundation | Fund | Games | Group | Holdings | Hospital | Inc. | Innovations | Institute | Journal |
  Labs | Library | Ltd | Market | Museum | Network | Office | Orchestra | Outdoors | Payments | Platforms | Press | Radio |
  Railway | Records | Services | Store | Studio | Telecom | Theater | Tools | Transit | Ventures | Works

employer: >-
  {brand} {line} | {brand} {line} | {brand} {line} | {brand} {line} | {brand} {line}{|,} {legal_form} | {brand} {legal_form} |
  {invented} | {invented}{|||.io|.com| AI} | {compound} | {everyday} | {initials} | {firm} | {firm} {legal_form} | {workplace} | {workplace} |
  {{everyday} & {everyday}|{family} & {family}|{family} and {family}}{| {line}} | {school} | {brand} {line} {Pvt. Ltd.|Ltd.|GmbH|plc|AG} |
  {The {brand} {body}|{generic} {body} of {region}|{generic} {area} {body}|{body} for {area}|{invented} ({initials})|{invented} / {compound}}
campus: "{region} | {region} | {family} | {invented} | {invented} | {compound} | {everyday} {Hill|Lake|Valley|Coast} | {generic} | {generic} | {city}"
school: >-
  University of {region} | University of {{invented}|{city}|{region}}{||, {city}| at {city}| - {town}} | {{region}|{compound}|{city}} State{| University| University} |
  {campus} University | {campus} University | {campus} University | {campus} College | {campus} Institute of {Technology|Technology|Science|Art|{subject}} |
  {campus} {Community|Technical|City|State} College | {campus} {School|College|Academy} of {Business|Engineering|{subject}} |
  {campus} {Polytechnic|Academy|Tech|Business School|Institute|High School|Seminary|Online|Training Center} |
  {Technical|{generic}} University of {region} | {U{??}|{??}U|{??}T|{????}}{|| {city}} | {{invented}|{family}} |
  {St. {given}'s College|{given} {family} University|Universidad de {invented}|École {invented}|{campus} University ({initials})}

duty: >-
  Administrator | Advisor | Agent | Aide | Ambassador | Analyst | Apprentice | Architect | Assistant | Associate | Attendant | Clerk |
  Coach | Consultant | Contractor | Coordinator | Designer | Developer | Director | Editor | Engineer | Expert | Fellow | Generalist |
  Guide | Inspector | Instructor | Intern | Lead | Leader | Liaison | Manager | Officer | Operator | Organizer | Owner | Partner |
  Planner | Producer | Representative | Researcher | Specialist | Strategist | Supervisor | Technician | Tester | Trainer | Writer
craft: >-
  Actor | Animator | Archivist | Baker | Broker | Captain | Caregiver | Carpenter | Cellist | Choreographer | Courier | Dancer |
  Dispatcher | Driver | Economist | Florist | Gardener | Geologist | Interpreter | Journalist | Lifeguard | Machinist | Mechanic |
  Midwife | Nanny | Painter | Pianist | Pilot | Plumber | Ranger | Receptionist | Reporter | Surveyor | Tailor | Teller | Translator |
  Underwriter | Veterinarian | Waiter | Welder | CEO | CTO | CFO | COO | Co-Founder | Founder & CEO | President | Vice President
domain_of_work: >-
  Access | Accounts | Admissions | Ads | Applications | Automation | Billing | Campus | Checkout | Claims | Client Services |
  Community | Compute | Content | Delivery | Discovery | Events | Field | Fleet | Front Office | Growth | Hardware | Innovation |
  Insights | Integration | Inventory | Media | Messaging | Networking | Outreach | Performance | Pricing | Programs | Quality |
  Release | Risk | Safety | Service Desk | Solutions | Storage | Strategy | Student Life | Support | Systems | Talent | Training
rank: Senior | Senior | Senior | Sr. | Sr | Junior | Jr. | Lead | Staff | Principal | Associate | Assistant | Chief | Freelance | Graduate | Founding
position: >-
  {role} | {role} | {role} | {role} | {rank} {role} | {rank} {role} | {rank} {role} | {role} {I|II|III|(Contract)|(Part-time)|Trainee|Intern|Intern} |
  {|{rank}} {role}{||| II}, {team} | {Head of|Director of|VP of|Manager,|Team Lead,|Director,} {area} | {area} {duty} |
  {||{rank}} {domain_of_work} {duty} | {||{rank}} {{skill}|{subject}|{team}|{domain_of_work}} {duty} | {||{rank}} {craft} | {|{rank}} {duty} |
  {{role}|{craft}} {/|&|and} {{duty}|{area} {duty}} | {Project Manager|Research Assistant|Teaching Assistant|Sales Associate|General Manager}
team: >-
  {area} | {domain_of_work} | {domain_of_work} {Platform|Team|Systems|Engineering|Operations|Division} |
  {Core|Global|Customer|Enterprise|Internal|Consumer} {Platform|Products|Services|Accounts|Programs|Tools|{domain_of_work}}
