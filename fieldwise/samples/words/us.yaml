legal_form: Inc. | Inc. | Inc | LLC | LLC | Corp. | Corporation | LLP
street: >-
  {n}{{#}|{##}|{###}} {|||N. |West }{family} {Street|St|Avenue|Ave.|Road|Blvd|Drive|Way} |
  {n}{##} {Main|Oak|Market|Park|Lake|Commerce|Industrial} {St.|Ave|Pkwy}{|, Suite {n}00}
building: Suite {n}{##} | PO Box {n}{###} | Building {?} | Accounts Payable
state: CA | NY | TX | WA | IL | MA | CO | GA | FL | OH | PA | NC | OR | MN | MI | AZ | VA | NJ | TN | UT
postal_line: "{town}, {state} {#####} | {town} {state} {#####} | {town}, {state} {#####}-{####}"
country: USA | United States
phone: >-
  ({n}{##}) 555-01{##} | ({n}{##}) 555-01{##} | {n}{##}-555-01{##} | {n}{##}.555.01{##} |
  +1 {n}{##} 555 01{##} | +1 ({n}{##}) 555-01{##} | +1-{n}{##}-555-01{##}
