# Each profession's roles, areas of work, subjects of study, skills, things worked on and workplaces.
software.role: >-
  Software Engineer | Software Engineer | Software Developer | Engineer | Engineering Manager | Site Reliability Engineer |
  {Backend|Frontend|Front-End|Full Stack|Full-Stack|Web|Mobile|iOS|Android|Java|Python|Game} {Engineer|Developer} |
  {DevOps|Platform|Cloud|Security|QA|Test|Network|Systems|Embedded|Support|Infrastructure} Engineer |
  {Solutions Architect|Product Manager|Technical Lead|Programmer Analyst|Systems Administrator|Scrum Master|Member of Technical Staff}
software.area: Engineering | Software Engineering | Infrastructure | Payments | Search | Security | Developer Tools | Mobile | IT | Product
software.subject: >-
  Computer Science | Computer Science | Computer Science | Software Engineering | Computer Engineering | Information Technology |
  Information Systems | Mathematics | Electrical Engineering | Cybersecurity | Informatics | Human-Computer Interaction
software.skill: >-
  Python | Java | Go | Rust | C++ | C# | TypeScript | JavaScript | React | Node.js | Django | Spring | SQL | PostgreSQL | Redis | Kafka |
  Docker | Kubernetes | Terraform | AWS | Azure | Linux | Git | GraphQL | REST APIs | CI/CD | System Design | Swift | Kotlin | HTML/CSS
software.thing: >-
  {the billing service|a public API|the deployment pipeline|an event queue|the mobile app|a component library|the search index} |
  {integration tests|service monitoring|database migrations|single sign-on|a caching layer|code review guidelines|incident response}
software.workplace: "{coined} {Software|Systems|Cloud|Technologies|Games|Robotics} | {emblem} {Labs|Digital|Networks|Interactive}"

data.role: "Data {Analyst|Scientist|Engineer} | {Machine Learning|Analytics|ML} Engineer | {Business|BI|Quantitative|Research} Analyst | Statistician | Applied Scientist"
data.area: Data Science | Analytics | Machine Learning | Business Intelligence | Forecasting | Research
data.subject: Statistics | Data Science | Applied Mathematics | Economics | Computer Science | Physics | Operations Research | Business Analytics
data.skill: Python | R | SQL | Spark | pandas | PyTorch | Tableau | Power BI | Airflow | dbt | Excel | A/B Testing | Regression | NLP | Snowflake
data.thing: a demand forecast | executive dashboards | the data warehouse | a recommendation model | pricing experiments | fraud detection | nightly ETL jobs
data.workplace: "{coined} {Analytics|Data|Insights|AI} | {emblem} Research"

engineering.role: "{Mechanical|Electrical|Civil|Process|Quality|Design|Project|Structural|Manufacturing|Field Service} Engineer | Site Supervisor | Maintenance Technician | Electrician"
engineering.area: Manufacturing | Quality Assurance | Product Development | Maintenance | Construction | R&D
engineering.subject: "{Mechanical|Electrical|Civil|Chemical|Industrial|Aerospace|Environmental} Engineering | Materials Science | Mechatronics"
engineering.skill: SolidWorks | AutoCAD | MATLAB | FEA | Six Sigma | PLC Programming | GD&T | Lean | Root Cause Analysis | Revit | Welding
engineering.thing: an assembly line | test fixtures | bridge inspections | a cooling system | supplier audits | safety procedures | prototype tooling
engineering.workplace: "{family} {Aerospace|Motors|Steel|Engineering|Construction} | {town} Power & Light"

finance.role: "{Financial|Credit|Investment|Risk|Equity Research} Analyst | Accountant | Auditor | Controller | Bookkeeper | Tax Advisor | Portfolio Manager | Loan Officer"
finance.area: Finance | Audit | Treasury | Corporate Banking | FP&A | Risk | Accounts Payable
finance.subject: Finance | Accounting | Economics | Business Administration | Actuarial Science | Commerce | Banking and Finance
finance.skill: Excel | SAP | IFRS | US GAAP | Financial Modeling | Budgeting | Valuation | QuickBooks | VBA | Reconciliation | Due Diligence
finance.thing: the month-end close | cash flow forecasts | the annual budget | internal controls | a loan portfolio | board reports | tax filings
finance.workplace: "{bank} | {family} {Capital|Asset Management|& Co.|Advisors} | {emblem} {Insurance|Credit Union}"

marketing.role: "{Marketing|Brand|Account|Sales|Social Media|Customer Success} Manager | Account Executive | Copywriter | SEO Specialist | Sales Representative | Content Strategist"
marketing.area: Marketing | Sales | Growth | Communications | Business Development | Partnerships | Public Relations
marketing.subject: Marketing | Communications | Journalism | Business Management | Psychology | English Literature | Media Studies
marketing.skill: SEO | Salesforce | HubSpot | Copywriting | Negotiation | Market Research | Email Campaigns | Paid Search | Public Speaking | CRM
marketing.thing: a product launch | the brand guidelines | a referral program | key accounts | the sales pipeline | trade show campaigns | a weekly newsletter
marketing.workplace: "{emblem} {Media|Brands|Agency|Outfitters} | {family} & {family} Advertising"

operations.role: "{Operations|Program|Warehouse|Office|Store|HR} Manager | {Logistics|Project|HR} Coordinator | Buyer | Recruiter | Executive Assistant | Customer Service Representative"
operations.area: Operations | Supply Chain | Procurement | Human Resources | Customer Support | Logistics | Facilities
operations.subject: Business Administration | Supply Chain Management | Human Resource Management | International Business | Sociology | Public Administration
operations.skill: Scheduling | Vendor Management | Inventory Control | ERP | Payroll | Jira | Onboarding | Process Mapping | Microsoft Office | Leadership
operations.thing: shift planning | vendor contracts | the returns process | an office move | staff onboarding | stock counts | delivery routes
operations.workplace: "{emblem} {Freight|Distribution|Staffing|Markets|Airlines} | City of {town}"

health.role: "{Registered|Charge|ICU|Pediatric} Nurse | Nurse Practitioner | Medical Assistant | Pharmacist | {Physical|Occupational} Therapist | Paramedic | Dietitian | Social Worker"
health.area: Nursing | Emergency Care | Oncology | Patient Services | Rehabilitation | Clinical Operations
health.subject: Nursing | Public Health | Pharmacy | Kinesiology | Health Sciences | Nutrition | Social Work
health.skill: Triage | Wound Care | Patient Education | BLS | Phlebotomy | Care Planning | Electronic Records | Infection Control | Medication Safety
health.thing: discharge planning | care for post-operative patients | a vaccination clinic | ward rotas | a falls prevention program | patient intake
health.workplace: "{town} {General Hospital|Medical Center|Family Clinic} | St. {given}'s Hospital | {emblem} Health"

teaching.role: "{Mathematics|English|Science|History|Music|Substitute|Primary} Teacher | Lecturer | Tutor | Instructor | Academic Advisor | Librarian | Adjunct Professor"
teaching.area: Curriculum | Student Affairs | Admissions | Special Education | Learning Support
teaching.subject: Education | Elementary Education | History | English | Linguistics | Music | Philosophy | Modern Languages
teaching.skill: Lesson Planning | Classroom Management | Assessment | Moodle | Mentoring | ESL | Curriculum Design | Parent Communication
teaching.thing: a reading program | weekly lab sessions | exam preparation | an after-school club | online courses | field trips
teaching.workplace: "{town} {High School|Elementary School|School District|Public Library} | {school}"

design.role: "{Graphic|Product|UX|UI/UX|Interior|Motion} Designer | Art Director | Illustrator | UX Researcher | Photographer | Video Editor | Producer | Architect"
design.area: Design | User Experience | Creative Services | Brand | Production | Editorial
design.subject: Graphic Design | Fine Arts | Interaction Design | Architecture | Film Studies | Industrial Design | Art History
design.skill: Figma | Photoshop | Illustrator | InDesign | Typography | Prototyping | User Research | Blender | Storyboarding | Accessibility
design.thing: a design system | packaging | usability studies | the checkout flow | an exhibition catalogue | short films | a visual identity
design.workplace: "{Studio|Atelier} {family} | {emblem} {Creative|Pictures|Press|Theatre} | {town} Museum of Art | Freelance"

law.role: Paralegal | Attorney | Solicitor | Legal Counsel | Law Clerk | Compliance Officer | Policy Analyst | Contracts Manager
law.area: Litigation | Compliance | Corporate Law | Public Policy | Legal Affairs
law.subject: Law | Political Science | Criminal Justice | International Relations | Public Policy
law.skill: Legal Research | Contract Drafting | Mediation | Data Protection | Case Management | Discovery | Advocacy | Regulatory Filings
law.thing: commercial leases | trial exhibits | a compliance review | merger filings | policy briefs | client intake
law.workplace: "{family}, {family} & {family} LLP | {town} County Court | Department of {Justice|Labor|Housing}"

science.role: Research Scientist | Lab Technician | Postdoctoral Fellow | Chemist | Microbiologist | Clinical Research Associate | Graduate Researcher
science.area: Research | Drug Discovery | Genomics | Quality Control | Ecology
science.subject: Biology | Chemistry | Biochemistry | Physics | Neuroscience | Environmental Science | Molecular Biology | Geology
science.skill: PCR | HPLC | Cell Culture | Microscopy | R | Grant Writing | Mass Spectrometry | Field Sampling | Experimental Design
science.thing: a screening assay | sample tracking | a three-year field study | lab safety training | grant proposals | calibration routines
science.workplace: "{coined} {Therapeutics|Biosciences|Pharma} | {family} {Institute|National Laboratory} | {school}"

hospitality.role: Chef | Sous Chef | Barista | Server | Bartender | Front Desk Agent | Restaurant Manager | Event Planner | Cashier | Shift Supervisor
hospitality.area: Food & Beverage | Guest Services | Events | Catering | Retail
hospitality.subject: Hospitality Management | Culinary Arts | Tourism | Event Management | Business
hospitality.skill: Food Safety | Menu Planning | Cash Handling | Reservations | Customer Service | Wine Service | Teamwork | Stock Ordering
hospitality.thing: a seasonal menu | weddings and banquets | guest check-in | weekend service | supplier orders | a loyalty scheme
hospitality.workplace: "The {emblem} {Hotel|Inn|Grill} | {given}'s {Café|Bakery|Kitchen} | {town} {Resort|Golf Club}"
