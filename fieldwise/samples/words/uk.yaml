legal_form: Ltd | Ltd | Ltd. | Limited | Limited | plc | LLP | (UK) Ltd
street: "{n}{|{#}} {family} {Road|Street|Lane|Close|Way} | {n}{#} {High|Church|Station|Mill} {Street|Road}"
building: Unit {n}{|A|B} | {family} House | {town} Business Park | Accounts Department
postal_line: "{town}{|,} {??}{n} {n}{??}"
country: United Kingdom | UK | GB
phone: 020 7946 0{###} | +44 20 7946 0{###} | 01632 960{###} | 07700 900{###} | +44 (0)7700 900{###}
