# What resumes share across professions. The notation is described in vocabulary.py.
date_pattern: >-
  {mon} {yyyy} | {mon} {yyyy} | {mon} {yyyy} | {mon} {yyyy} | {mon} {yyyy} | {month} {yyyy} | {month} {yyyy} |
  {mon}. {yyyy} | {mm}/{yyyy} | {mm}/{yyyy} | {m}/{yyyy} | {yyyy} | {yyyy} | {mm}.{yyyy} | {yyyy}-{mm} | {mon} '{yy} | {mm}/{yy}
present: Present | Present | Present | Present | Present | present | Current | Now | Ongoing
expected: "Expected | Expected | Expected Graduation: | Anticipated | Graduating"
graduated: "{||||||Graduated|Class of|Completed}"

candidate: "{person} | {person} | {person} | {person} | {person} | {given} {given} {family} | {given} {family}-{family}"
email: "{{first}.{last}|{first}.{last}|{first}{last}|{initial}{last}|{first}_{last}|{last}.{first}|{first}|hello}{|||{n}{#}}@{domain}"
domain: example.com | example.com | example.org | example.net | mail.example.com | {post|inbox|alumni|campus}.example
profile: "{|||www.|https://}linkedin.{com|example}/in/{first}{|-}{last}{|||-{###}}"
site: "github.{com|example}/{initial}{last}{|-{##}} | {|www.|https://}{first}{last}.example | @{first}{last}"
personal: "Born {n} {month} 19{8|9}{#} | Open to relocation | Full driving licence | Work permit held | {she/her|he/him|they/them}"
affiliation: "{school} | {school} | {role} | {subject} Student"
tagline: "{position} | {role} | {role} · {skill} | {role} / {role} | {Experienced|Aspiring|Certified} {role} | {role} focused on {thing}"

contact_title: Contact | Contact | Contact Information | Personal Details | Details | Get in Touch
summary_title: Summary | Summary | Professional Summary | Profile | About Me | Objective | Career Objective | Overview | About | Personal Statement
experience_title: >-
  Experience | Experience | Experience | Work Experience | Work Experience | Professional Experience | Employment |
  Employment History | Work History | Career History | Relevant Experience | Career | Where I Have Worked | Professional Background
internships_title: Internships | Internship Experience | Additional Experience | Early Career | Other Work Experience
more_experience_title: "{{area}|{domain_of_work}|Research|Industry|Additional|Other|Earlier} Experience"
education_title: >-
  Education | Education | Education | Education | Education | Education & Training | Academic Background |
  Qualifications | Academic History | Studies | Educational Qualifications
skills_title: Skills | Skills | Skills | Technical Skills | Key Skills | Core Competencies | Expertise | Skills & Tools | Strengths | Toolbox
projects_title: Projects | Projects | Projects | Selected Projects | Personal Projects | Academic Projects | Side Projects | Portfolio
volunteering_title: >-
  Volunteering | Volunteer {Work|Experience} | Volunteer Experience | Community Service | Activities | Extracurricular Activities |
  Clubs & Societies | {Community|Student|Campus} Involvement | Leadership{| & Activities| & Service}
certifications_title: Certifications | Certifications | Certificates | Licenses & Certifications | Courses | Professional Development
awards_title: Awards | Honors & Awards | Achievements | Recognition | Accomplishments
languages_title: Languages | Language Skills
interests_title: Interests | Hobbies | Hobbies & Interests | Outside Work
publications_title: Publications | Talks | Papers & Talks
references_title: References | Referees

no_employer: Freelance | Self-employed | Independent
internship: "{role} Intern | {area} Intern | {Summer|Graduate|Research} {Intern|Analyst|Assistant} | Intern | Working Student, {area}"
bachelor: >-
  {B.S.|B.S.|B.A.|BS|BA|BSc|B.Sc.|B.E.|B.Tech|BEng|BBA|B.F.A.|BSc (Hons)}{|| in| in|,} {subject} |
  {B.S.|B.A.|B.Sc.}{| in|,} {subject} | Bachelor of {Science|Science|Arts|Engineering|Technology}{ in| in|,| -} {subject} |
  Bachelor of {Science|Arts} in {subject}{||| and {subject}} | {Bachelor of|Bachelor's in|Bachelor's Degree,} {subject} |
  {B.{?}.|B.{?}|B{?}|B.{?}.{?}.}{|| in|,|:} {{subject}|{area}|{subject} & {area}|{subject}/{subject}}
master: >-
  {M.S.|M.S.|M.A.|MS|MSc|M.Sc.|MEng|M.Tech|MPhil}{|| in|,} {subject} | {M.S.|MSc|MA} {subject} |
  Master of {Science|Arts|Engineering}{ in| in|,} {subject} | {MBA|Master of Business Administration|MBA, {area}|Master's in {subject}}
doctor: "{Ph.D.|PhD}{| in|,} {subject} | Doctor of Philosophy in {subject}"
diploma: >-
  {Diploma in|Associate of {Science|Arts} in|Associate's Degree{,| in}|A.A.|A.S.|Postgraduate Diploma,|HND} {subject} |
  {|Graduate|Professional|Advanced} {Certificate|Diploma}{ in|,} {{subject}|{area}} |
  {{subject}|{area}} {Certificate|Diploma|Program|Bootcamp|Apprenticeship} | {High School Diploma|A Levels}
grade: "GPA {3.{#}|3.{##}/4.0} | GPA: 3.{#}{|{#}} | {3.{#} GPA|CGPA {7|8|9}.{#}/10} | Minor in {subject} | {magna |summa |}cum laude | First Class Honours | with Distinction"
study_note: >-
  {Relevant coursework|Coursework|Modules}: {subject}, {area}, {skill} | {grade} | Minor in {subject} | Dean's List, {year} |
  Thesis: {Improving|Measuring|Modelling} {thing} with {skill} | Exchange semester at {school} | Advisor: Prof. {person} |
  {President|Treasurer|Member}, {subject} Society | {family} Scholarship

achievement: >-
  {verb} {thing} {result} | {verb} {thing} {means}, {result} | {verb} {thing} {means} | {verb} {thing} and {thing} {result} |
  {Led|Managed|Mentored|Hired and trained|Coached} a team of {n}{|{#}} {across {n} sites|in {area}|working on {thing}} |
  {Partnered|Worked|Collaborated} with {employer} {on|to deliver|to improve} {thing} |
  {Reported to|Supported|Advised|Deputised for} the {position} on {thing} | {verb} {thing} for clients such as {employer} and {employer} |
  {Cut|Reduced|Lowered} {cost} by {n}{#}% {means} | {Increased|Raised|Improved} {gain} from {n}{#}% to 9{#}% in {n} months |
  {Responsible for|Owned|In charge of} {thing}, {thing} and {thing} | {verb} {thing} {result} between {mon} and {mon} {year} |
  {Presented|Documented|Reviewed} {thing} with {colleagues from {school}|senior leadership|the {area} team in {place}}
verb: >-
  Built | Designed | Led | Launched | Developed | Implemented | Maintained | Redesigned | Automated | Introduced | Managed |
  Delivered | Streamlined | Created | Coordinated | Scaled | Standardized | Evaluated | Planned | Overhauled | Shipped
means: "using {skill} and {skill} | with {skill} | by reworking {thing} | alongside the {area} group | under a tight deadline"
result: >-
  saving ${n}{#}0K a year | reducing {cost} by {n}{#}% | serving {n}{#},000 {customers|users|people} | lifting {gain} by {n}{|{#}}% |
  {n} weeks ahead of schedule | adopted by {n}{#} teams | across {n} {regions|departments|countries}
cost: costs | turnaround time | error rates | waiting times | manual work | downtime | churn | waste
gain: revenue | retention | satisfaction | throughput | accuracy | coverage | on-time delivery | engagement
opening: >-
  {role} with {n}{|+} years of experience in {area} and {area}. | {Motivated|Versatile|Detail-oriented|Hands-on} {role} who enjoys {thing}. |
  Recent {subject} graduate seeking a position as {role}. | {position} with a background in {subject} and a record of improving {gain}.
claim: >-
  Skilled in {skill}, {skill} and {skill}. | Has advised {employer} and {employer} since {year}. | Guest speaker at {school}. |
  Known for clear communication and for keeping {cost} down. | Looking to grow into a {position} role in {place}. | {verb} {thing} {result}.

projects_what: "{coined} | {emblem} {Tracker|Planner|Dashboard|Toolkit|App} | {area} {Study|Capstone|Simulator|Assistant} | {|{coined}} {area} Project | {brand} | {team} {Tool|Analysis|Project}"
projects_where: "{skill}, {skill}, {skill} | {skill}, {skill} | Personal project | {school} | {coined} Hackathon"
volunteering_what: Volunteer | Mentor | Treasurer | Board Member | Volunteer {role} | Event Organizer | Coach | {|Vice} President | Tutor | Member | Secretary | {|Volunteer} {duty}
volunteering_where: "{town} {Food Bank|Animal Shelter|Youth Club|Library|Rowing Club} | {emblem} Foundation | {subject} Society | Friends of {town} | {brand} {Club|Society|Association} | {school}"
awards_what: "{family} {Prize|Award|Fellowship|Scholarship} | {area} Excellence Award | Honor Roll | {Winner|Finalist}, {brand} Challenge"
awards_where: "{school} | {employer}"
certifications_what: "Certified {role} | {skill} {Fundamentals|Professional|Practitioner|Level {n}} | {coined} Certified {area} {Associate|Specialist}"
certifications_where: "{coined} {Academy|Learning} | {Institute|Association|Board} of {area} | {firm} | {school}"
certifications_item: "{certifications_what}{, {year}| ({year})|} | {certifications_what}{,| –} {certifications_where}{, {year}| ({mon} {year})}"
awards_item: >-
  {Employee|Team|Newcomer} of the Year, {employer}, {year} | {family} {Prize|Award|Fellowship} for {area} ({year}) |
  {Winner|Finalist|2nd place}, {town} {area} Challenge {year} | {Merit Scholarship|Teaching Award}, {school}, {year}
languages_item: "{English|Spanish|French|German|Mandarin|Hindi|Arabic|Portuguese|Japanese|Italian} ({native|fluent|C1|B2|basic})"
interests_item: Hiking | Chess | Photography | Cooking | Cycling | Jazz piano | Gardening | Climbing | Travel | Pottery | Running
publications_item: "{family}, {?}. and {family}, {?}. ({year}). Rethinking {thing}. Journal of {subject}, {n}{#}({n}). | Talk on {thing}, {area} Summit, {place}, {year}"
references_item: "{person}, {position}, {employer}, {phone} | {person}, {position} at {employer}, {office|team|contact}{##}@{domain}"
