prefix: INV | INV | IN | SI | I | AR
invoice: >-
  Invoice | INVOICE | INVOICE | Invoice | Tax Invoice | TAX INVOICE | Sales Invoice | Commercial Invoice |
  Invoice | INVOICE | Bill | Your invoice | Your bill |
  {Retail|Service|Final|Monthly|Proforma|Customer|Hotel|Rental|Freight|Interim} Invoice | Invoice / Receipt |
  Statement | Fee Note | Guest Folio | Self-billing invoice | Debit Note
credit_note: >-
  Credit Note | CREDIT NOTE | Credit Memo | Corrected Invoice | Credit Invoice | Refund | Adjustment Note
numbered: >-
  {title} {number} | {title} #{number} | {title} No. {number} | {title} # {number} | {title}: {number} |
  {title} number {number} | {title} no: {number} | {title} Nr. {number} | {title} - {number} |
  {title} No {number} | {title} ref. {number} | {title} ID: {number}
dated: "{title} {of|dated|from|-|issued on} {date}"
dateline: "{date} | Date: {date} | {town}, {date}"
invoice_no_label: >-
  Invoice No. | Invoice Number | Invoice # | Invoice no | Invoice number | Number | No. | Invoice | Inv. No. |
  Document No. | Invoice ID | Invoice No. | Invoice Number | Invoice # | Invoice No | Invoice# | Invoice Nr. |
  Invoice Ref. | Invoice reference | Inv # | Inv No | Bill No. | Bill number | Tax Invoice No. |
  Document number | Doc. No. | # | Our invoice no. | Statement No. | Invoice num. | Folio No.
credit_note_no_label: >-
  Credit Note No. | Credit # | Number | Document No. | Credit note number | Credit Memo No. | Invoice No.
date_label: >-
  Date | Invoice Date | Invoice date | Date of issue | Issue Date | Issued | Date issued | Billing Date |
  Document date | Date | Invoice Date | Bill date | Dated | Tax point | Statement date | Issued on | Inv. Date
original_no_label: Original invoice | Relates to invoice | Against invoice
due_date_label: Due Date | Due | Payment due | Due by | Pay by | Date due
delivery_date_label: Delivery date | Ship Date | Date of supply | Service date | Delivered
order_date_label: Order Date | Ordered | PO Date
period_label: Period | Billing period | Service Period
period_start_label: Start date | From | Period start | Service from | Begins | Valid from | Start
period_end_label: End date | To | Period end | Service to | Ends | Valid until | End
range: "{start} - {end} | {start} – {end} | {start}-{end} | {start} to {end} | {start} through {end}"
customer_no_label: >-
  Customer No. | Customer ID | Account No. | Account # | Client number | Account | Customer number |
  Account number | Customer code | Client ID | Cust. No. | Member No. | Customer Ref.
order_no_label: >-
  Order No. | PO Number | P.O. # | Purchase Order | Your order | Order # | Sales Order | Order ID |
  Order number | Customer PO | Your order no. | PO | Purchase order no.
delivery_no_label: Delivery note | Packing Slip | Tracking No. | Shipment
reference_label: Reference | Your ref. | Our ref | Project | Job | Contract
contact_label: Contact | Sales Rep | Salesperson | Account manager | Prepared by
terms_label: Terms | Payment Terms
terms: Net 30 | Net 14 | 30 days | Due on receipt | Bank transfer | 2% 10 Net 30
currency_label: Currency
seller_label: >-
  From | Seller | Supplier | Vendor | Bill From | Issued by | Remit To | Sold by | Seller | Supplier | From |
  Service provider | Billed by | Invoice from | Seller details | Supplier information | Merchant | Issuer |
  Provider | Exporter | Contractor | Company details | Sender | Pay to
purchaser_label: >-
  Bill To | Bill to | Billed To | Invoice To | To | Customer | Sold To | Client | Buyer | Billing Address |
  Invoice address | Bill To | Buyer | Customer | Invoiced to | Customer details | Buyer information |
  Recipient | Purchaser | Bill to address | Billing information | Invoice for | Issued to | Prepared for |
  Received from | Client details | Bill-to party | Charge to | Buyer (Bill to) | Guest
recipient_label: >-
  Ship To | Deliver To | Delivery Address | Shipping address | Consignee | Service Location | Shipped to |
  Ship-to party | Delivery details | Site address | Goods recipient | Installation address
name_label: Name | Company | Name | Company name | Legal name | Business name
address_label: Address | Address | Postal address | Street
party_no_label: ID | Number | Account | Identifier | Code | No.
attention: "Attn: {who} | Attn. {who} | {who} | c/o {who} | Contact: {who}"
to_company: To | Messrs
to_person: To | For the attention of
slogan: >-
  Quality since 19{##} | Sales · Service · Repair | Your partner in {trade} | Built to last |
  {trade} and {trade}
mailbox: info | billing | accounts | sales | office | hello
bank_label: Bank | Bank name
holder_label: Account name | Beneficiary | Payable to
position_column: "# | No. | Item | Line | Pos."
code_column: "SKU | Item No. | Code | Part # | Product code"
description_column: Description | Item Description | Details | Product | Service | Activity
quantity_column: Qty | Quantity | Units | Qty.
unit_column: Unit | UOM
price_column: Unit Price | Price | Rate | Unit cost | Each
amount_column: Amount | Total | Line Total | Net Amount | Ext. Price
base_column: Net | Taxable amount | Basis
rate_column: "{levy} | {levy} % | {levy} rate"
tax_column: "{levy} amount | {levy}"
subtotal_label: >-
  Subtotal | Items total | Line total | Goods | Sub-total | Sum of lines | Charges | Item subtotal |
  Merchandise | Total items
discount_label: Discount | Less discount | Rebate | Total discounts | Allowances | Credits | Coupon | Promotion
shipping_label: >-
  Shipping | Shipping & Handling | Freight | Delivery | Carriage | Postage | Surcharges | Service charge |
  Handling | Total charges added
net_label: >-
  Subtotal | Sub Total | Net Total | Total Net | Total excl. {levy} | Net amount | Total before tax | Subtotal |
  Net | Taxable amount | Total without {levy} | Total (net) | Amount excl. {levy} | Untaxed amount | Tax basis |
  Total ex {levy} | Taxable value
rate_label: "{levy} {rate} | {levy} ({rate}) | {levy} @ {rate} | {rate} {levy} | {levy} {rate} on {net}"
tax_label: "{levy} | Total {levy} | {levy} amount | {levy} Total | Tax | Taxes | Total tax | Tax amount"
total_label: >-
  Total | Total | TOTAL | Invoice Total | Grand Total | Total Amount | Total {currency} | Total incl. {levy} |
  Gross total | Invoice amount | Total | Total | Grand Total | Total amount | Total for this invoice |
  Total charges | Total ({currency}) | Total including {levy} | Total inc {levy} | Total with {levy} |
  Total invoice value | Total price | Invoice total {currency} | Total (gross) | Gross amount |
  Total this bill | Total current charges | Total in {currency} | Order total | Total cost | Amount
payable_label: >-
  Total Due | Amount Due | Balance Due | Total payable | Amount payable | Please pay | Total amount due |
  Amount due | Total to pay | To pay | Net payable | Amount due ({currency}) | Due for payment
paid_label: >-
  Paid | Payments | Amount paid | Less deposit | Prepaid | Payment received | Deposit | Advance payment |
  Prepayments | Payments/Credits | Paid to date | Already paid
balance_label: >-
  Balance Due | Balance | Outstanding | Remaining | Amount outstanding | Open amount | Still to pay |
  Account balance
carried_label: Carried forward | Continued | Running total
folio: Page {page} of {pages} | Page {page} | {page}/{pages} | Page {page} / {pages}
greeting: Dear Sir or Madam, | Dear customer, | Hello,
introduction: >-
  Thank you for your order. We invoice the following items. | Please find our charges below. |
  For services rendered as agreed.
citation: >-
  Please find below the details of invoice {number}. | This is invoice no. {number} for your recent order.
payment: >-
  Payment is due within {14|30} days. | Please pay {total} by {due}. | Payable by {due} without deduction. |
  Please make all payments to {seller} by {due}. | Pay within 10 days and save {saving} (pay {reduced}). |
  The amount of {total} will be debited from your account on {due}. |
  Please quote the invoice number with your payment. | {total} due {due} |
  Your card ending in {####} was charged {total}. | Terms: {15|30|45} days net. | Paid in full, thank you.
refund: The amount will be credited to your account. | We will refund {total} by {due}.
exemption: No {levy} is charged on this supply. | Exempt from {levy}.
legal: >-
  Overdue accounts bear interest of 1.5% a month. | Goods remain the property of {seller} until paid in full. |
  A late fee of {25|40}.00 applies after 30 days. | Our general terms and conditions apply. |
  Claims must be made within {7|14|30} days of delivery. |
  Returns are accepted with this document and the original packaging. |
  {seller} is not liable for indirect loss. | Liability is limited to {fee}. | All prices are in {currency}. |
  Errors and omissions excepted. | This invoice is valid without a signature. |
  We certify that the particulars above are true and correct. | The customer shall bear all bank charges.
thanks: Thank you for your business! | Thank you. | Questions? Call {person} on {phone}.
regards: Kind regards, | Sincerely, | Authorized by
goods: >-
  {Steel|Oak|Nylon|Copper|Recycled|Heavy-duty|Compact|Premium} {bracket|shelf|cable|valve|desk lamp|filter|label roll|chair|hose} {||{n}{#} mm|(pack of {n}0)|black} |
  {coined} {Router|Monitor|Toner|Drill|Keyboard|Sensor} {?}{n}{##} |
  {Coffee beans|Copy paper|Olive oil|Paint|Detergent} {n} {kg|l|cartons} | {brand} {noun} {n}{##} |
  {noun} {noun} {set|kit|case|bag}
services: >-
  {Consulting|Design work|Installation|Maintenance|Training|Translation|Bookkeeping|Repair|Cleaning|Project management}{|, {month}| on site| - phase {n}} |
  {coined} {subscription|licence|hosting|support plan}{| (monthly)|, {n} users} | Travel to {town} |
  {Room|Accommodation|Breakfast|Parking|City tax|Minibar|Taxi fare|Car rental|Flight {town}} |
  {Mobile plan|Broadband|Calls|Data roaming|Line rental|Domain renewal|Storage|Compute hours|Data transfer}{| {noun}} |
  {Electricity|Water|Rent|Insurance premium|Membership fee|Advertising|Legal advice|Therapy session} |
  {brand} {noun} {Service|Plan|Pro}
item_note: >-
  Serial no. {??}{######} | As per quote {order_no} | Made by {company} | Carried out by {person} |
  EAN 40{###########} | Order {order_no} | Item no.: {article_no} | Colour: {black|white|red} |
  Warranty: {n} years | Ref: {reference} | Delivery note {delivery_no}
goods_unit: pcs | ea | box | set
services_unit: hrs | h | day | each
noun: >-
  Anchor | Arrow | Autumn | Badger | Bakery | Bay | Bean | Bird | Board | Book | Box | Bridge | Business |
  Cable | Canyon | Care | Castle | Circle | City | Client | Cloud | Coast | Code | Comfort | Copper | Corner |
  Craft | Creek | Crown | Data | Delta | Desk | Digital | Direct | Dream | Eagle | Earth | Express | Falcon |
  Family | Farm | Field | Fire | First | Flower | Forest | Fox | Freedom | Fresh | Future | Garden | Global |
  Grove | Harvest | Hill | Home | Honey | House | Idea | Island | Kitchen | Lake | Leaf | Liberty | Light |
  Lion | Market | Meadow | Metro | Mobile | Moon | Mountain | National | Ocean | Office | Orange | Pacific |
  Paper | People | Pixel | Planet | Power | Prime | Quality | Rapid | Rock | Royal | Sample | Signal | Smart |
  Sound | Spring | Square | Star | Street | Sun | Supply | Table | Tiger | Total | Tower | Travel | Tree |
  Trust | United | Urban | Valley | Village | Water | Web | West | Wild | Wind | World
firm: >-
  {surname} {trade} | {brand} {trade} | {emblem} {trade} | {noun} {trade} | {noun} {noun} |
  {noun} {noun} {trade} | {town} {trade} | {brand} | {brand} | {surname} & {surname} | {brand} {noun} {trade} |
  {brand} {trade} {International|Europe|Services|Holdings|Worldwide|North America} |
  {given}'s {noun} {Shop|Store|Cafe|Garage} | {surname}, {surname} and {Partners|Associates|Sons}
company: >-
  {firm} {legal_form} | {firm} {legal_form} | {firm} {legal_form} | {firm}, {legal_form} | {firm} | {firm} |
  {University of|City of|County of|Port of|Museum of} {town} | The {emblem} {Hotel|Clinic|Company|Trust|Inn} |
  {Hotel|Studio|Cafe|Camp} {brand}{| {town}} |
  {noun} {noun} {Association|Foundation|Council|Club|Fund|Society|School|Church|Committee} |
  {Institute|Center|Alliance|Department} for {noun} {trade} |
  {firm} {legal_form} {({town})|{town} Branch|- {town}} | {person} {Photography|Consulting|Design|Law Office}
department: >-
  Accounts Payable | Purchasing | Finance Department | Head Office | Accounting | Goods Inwards | IT Dept. |
  Billing | Cost centre {n}{###}
status: >-
  Open | Paid | Standard | Express | Ground | Monthly | Annual | Cash | Visa | Mastercard | PayPal |
  Direct debit | Confirmed | Approved | N/A | None | Yes | No | Local | Domestic | Retail | Prepaid | FOB |
  EXW | Online | Business | Double room | Regular | New | Weekly
receipt: Receipt | RECEIPT | Payment Receipt | Sales Receipt | Tax Receipt | Cash Bill | Cash Sale
confirmation: >-
  Order | Order Confirmation | Sales Order | Contract | Booking Confirmation | Service Agreement | Work Order
title_note: Original | Copy | Duplicate | Customer copy | {month} | Paid | for services | Reprint | Revised
receipt_no_label: >-
  Receipt No. | Receipt # | Receipt number | Receipt | Bill No | Invoice No | Doc No. | Ticket | Slip No. |
  Invoice number
confirmation_no_label: >-
  Order No. | Order # | Order | Contract # | Contract No. | Contract | Confirmation No. | Booking ID |
  Agreement No. | Number
customer_label: >-
  Customer | Client | Customer name | Client name | Account name | Guest name | Guest | Subscriber | Billed to |
  Account holder | Buyer | Sold to | Patient | Insured | Tenant | Name
other_id_label: >-
  Booking No. | Reservation | Confirmation code | Policy No. | Meter No. | Serial No. | Transaction ID |
  Payment ID | Mandate reference | Creditor ID | Quote No. | Estimate # | Job No. | Project code | Cost centre |
  Vendor No. | Supplier code | Subscription ID | Licence plate | Case No. | File No. | Batch | Terminal |
  Auth code | Card | Version | Revision | Line number | Waybill | Agreement ID | Site ID | Alt. ref |
  External ID | Product code | Deal No. | Register | Previous invoice
other_word_label: >-
  Status | Type | Ship via | Shipping method | Payment method | Plan | Department | Region | Office | Branch |
  Category | Product | Campaign | Location | Place of supply | Billing cycle | Delivery terms | Room type |
  Channel | Account type | Subject | Priority | Brand | Market | Warehouse
other_date_label: >-
  Printed | Print date | Arrival | Departure | Check-in | Check-out | Last payment | Next bill | Revised |
  Entered | Quote date | Paid on | Customer since | Reading date
other_person_label: >-
  Cashier | Served by | Technician | Driver | Ordered by | Approved by | Entered by | Agent | Assistant |
  Requested by | Traveller
other_company_label: >-
  Carrier | Agency | Broker | Manufacturer | Booked via | Insurer | Forwarder | Partner | Network operator
other_count_label: >-
  Room | Guests | Nights | Page | Items | Parcels | Weight | Table | Till | Time | Week | Units |
  Exchange rate
other_amount_label: >-
  Credit limit | Last payment | Monthly fee | Deposit held | Budget | Year to date | You saved |
  Declared value
facts_label: >-
  Invoice details | Details | Account information | Order information | General | Document information |
  Summary
sums_label: Totals | Summary | Invoice summary | Summary of charges | Document totals
remark_label: >-
  Notes | Note | Remarks | Comments | Subject | Memo | Additional information | Message | Instructions
payee_label: Payee | Payment recipient | Tax representative | Collection agent | Carrier | Agent | Assigned to
phone_label: Phone | Tel | Tel. | T | Telephone | Ph | Mobile
director_label: Director | Managing Director | Owner | CEO
tax_no_label: Tax No. | Tax reference | TIN | Business No.
payment_label: >-
  Bank details | Payment Details | Payment information | How to pay | Payment instructions | Wire transfer
purpose_label: Reference | Payment reference | Please quote
remit_label: Remit to | Send payment to | Make checks payable to | Pay to
slip: Please detach and return this part with your payment. | Remittance advice | Payment slip
sender: "From: | If undelivered return to"
imprint: >-
  {seller} | {seller} | {seller} | © 20{1|2}{#} {seller} | Issued by {seller} | Registered office: {seller} |
  Services provided by {seller}
stamp: >-
  Original for recipient | Customer copy | Printed with {brand} {n}.{#} |
  This is a computer generated document | {brand} {Billing|Accounts|Viewer} - print view |
  https://{syllable}{syllable}.example/billing/{######} | Electronic invoice, readable copy
conditions: Terms and conditions | Important information | Conditions of sale
day_column: Date | Service date | Posted
span_column: Period | Dates | From - To
time_column: Time | Start
rebate_column: Discount | Disc. % | Disc
gross_column: Total | Gross | Amount | Total incl. {levy} | Gross amount
sum_word: Total | Totals | Sum | Subtotal
included_label: Includes {levy} {rate} | incl. {rate} {levy} | of which {levy} {rate} | {levy} included ({rate})
gross_label: Gross total | Gross amount | Total | Grand Total | Total gross | Invoice total | Gross
previous_label: Previous balance | Balance brought forward | Last bill | Past due
tender_label: Cash | Card | Visa | Tendered | Paid by card | Payment
change_label: Change | Change due | Balance
withheld_label: Commission | Less commission | Withholding tax | Retention | Agent's fee | Less retainage
rest_label: Net amount due | Net due | Net payable | Net total | Net
foreign_label: Equivalent in {code} | For information, in {code} | Converted to {code}
remark: >-
  As per your order {order_no} of {earlier}. | Delivered on {earlier} with delivery note {delivery_no}. |
  Shipped by {company} | Our invoice {order_no} of {earlier} for {fee} has been settled. |
  Contract {reference} renews each {month}. | Project: {noun} {noun}, {town} |
  Discounts and bonuses apply as agreed. | Your contact is {person}, {phone}. |
  Office hours are Monday to Friday, 9:00 to 17:00. | Orders above {fee} ship free of charge. |
  Our bank details have changed. | View your usage and earlier bills in your online account. |
  This claim has been assigned to {company} | Exchange rate of {earlier}: 1.{####} |
  Quote customer number {customer_no} in all correspondence. | {services}
