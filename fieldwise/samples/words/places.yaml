# Where candidates live, work and study. `us.x` replaces `x` for a candidate from there.
us_city: >-
  {Seattle, WA|Tacoma, WA|Portland, OR|San Francisco, CA|Los Angeles, CA|San Diego, CA|Oakland, CA|Palo Alto, CA|Sacramento, CA|Phoenix, AZ|Denver, CO|Boulder, CO|Salt Lake City, UT|Las Vegas, NV|Boise, ID} |
  {Chicago, IL|Madison, WI|Minneapolis, MN|Detroit, MI|Ann Arbor, MI|Cleveland, OH|St. Louis, MO|Omaha, NE|Dallas, TX|Houston, TX|Austin, TX|Tulsa, OK|Indianapolis, IN|New Orleans, LA} |
  {New York, NY|Brooklyn, NY|Boston, MA|Cambridge, MA|Newark, NJ|Pittsburgh, PA|Philadelphia, PA|Baltimore, MD|Washington, DC|Richmond, VA|Raleigh, NC|Atlanta, GA|Miami, FL|Nashville, TN}
us_state: >-
  California | Texas | Washington | Illinois | Michigan | Oregon | Virginia | Colorado | Florida | Georgia |
  Arizona | Minnesota | North Carolina | Pennsylvania | Massachusetts | Vermont | Iowa | Nevada | New Jersey
city: Chicago | Boston | San Diego | Los Angeles | Santa Cruz | Denver | Houston | New York | Portland | London | Toronto | Melbourne | {town}
nation: India | Germany | Canada | USA | UK | France | Singapore | Brazil | Australia | Netherlands | Nigeria | Japan
region: "{us_state} | {town} | {town} | {North|South|East|West|Central} {root}land | {root}wood Valley"
us.place: "{us_city} | {us_city} | {us_city} | {town}, {state} | {town}, {state} | {town}, {us_state} | {us_city}{|, USA}"
uk.place: "{London|Leeds|Manchester|Bristol|Glasgow|Edinburgh|Cardiff|Belfast|Oxford|York}{|, UK|, United Kingdom} | {town}{|, UK|, England}"
abroad.place: >-
  {Toronto, ON|Vancouver, BC|Montréal, QC|Calgary, Canada|Sydney, Australia|Melbourne, VIC|Auckland, New Zealand|Dublin, Ireland} |
  {Berlin|Munich|Hamburg}, Germany | {Paris|Lyon}, France | {Mumbai|Pune|Hyderabad|Chennai|New Delhi|Bangalore}, India |
  {Amsterdam, Netherlands|Zürich, Switzerland|Madrid, Spain|Lisbon, Portugal|Milan, Italy|Stockholm, Sweden|Warsaw, Poland} |
  {Singapore|Hong Kong|Tokyo, Japan|Seoul, South Korea|Shanghai, China|Dubai, UAE|Lagos, Nigeria|Nairobi, Kenya|São Paulo, Brazil|Mexico City, Mexico}
abroad.phone: >-
  +{49|33|31|34|39|41|46|48|61|65|81|353} {n}{##} {###} {####} | +91 {9|8|7}{####} {#####} | +91-9{#########} |
  (+{49|61|55|86}) {n}{##}-{####}-{####} | 0{n}{##} {###} {###} | +1 {n}{##}-555-01{##}
abroad.region: "{town} | {Delhi|Madras|Ontario|Queensland|Bavaria|Lisbon|Utrecht|Lagos|Osaka|Alberta|Gujarat|Lyon}"
uk.region: "{town} | {town} | {root}shire"
us.full_address: "{street}, {us_city} {#####} | {street}, {postal_line} | {us_city} {#####}"
uk.full_address: "{street}, {postal_line}"
remote: Remote | Remote | Remote | Hybrid | Remote, US
