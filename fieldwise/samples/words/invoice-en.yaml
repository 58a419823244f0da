prefix: INV | INV | IN | SI | I | AR
invoice: Invoice | INVOICE | INVOICE | Invoice | Tax Invoice | TAX INVOICE | Sales Invoice | Commercial Invoice
credit_note: Credit Note | CREDIT NOTE | Credit Memo
numbered: "{title} {number} | {title} #{number} | {title} No. {number} | {title} # {number} | {title}: {number}"
dated: "{title} {of|dated|from|-|issued on} {date}"
dateline: "{date} | Date: {date} | {town}, {date}"
invoice_no_label: "Invoice No. | Invoice Number | Invoice # | Invoice no | Invoice number | Number | No. | Invoice | Inv. No. | Document No. | Invoice ID"
credit_note_no_label: "Credit Note No. | Credit # | Number | Document No."
date_label: Date | Invoice Date | Invoice date | Date of issue | Issue Date | Issued | Date issued | Billing Date | Document date
original_no_label: Original invoice | Relates to invoice | Against invoice
due_date_label: Due Date | Due | Payment due | Due by | Pay by | Date due
delivery_date_label: Delivery date | Ship Date | Date of supply | Service date | Delivered
order_date_label: Order Date | Ordered | PO Date
period_label: Period | Billing period | Service Period
period_start_label: Start date | From | Period start | Service from | Begins | Valid from | Start
period_end_label: End date | To | Period end | Service to | Ends | Valid until | End
range: "{start} - {end} | {start} – {end} | {start}-{end} | {start} to {end} | {start} through {end}"
customer_no_label: "Customer No. | Customer ID | Account No. | Account # | Client number | Account"
order_no_label: "Order No. | PO Number | P.O. # | Purchase Order | Your order | Order # | Sales Order"
delivery_no_label: Delivery note | Packing Slip | Tracking No. | Shipment
reference_label: Reference | Your ref. | Our ref | Project | Job | Contract
contact_label: Contact | Sales Rep | Salesperson | Account manager | Prepared by
terms_label: Terms | Payment Terms
terms: Net 30 | Net 14 | 30 days | Due on receipt | Bank transfer | 2% 10 Net 30
currency_label: Currency
seller_label: From | Seller | Supplier | Vendor | Bill From | Issued by | Remit To | Sold by
purchaser_label: Bill To | Bill to | Billed To | Invoice To | To | Customer | Sold To | Client | Buyer | Billing Address | Invoice address
recipient_label: Ship To | Deliver To | Delivery Address | Shipping address | Consignee | Service Location
name_label: Name | Company
address_label: Address
party_no_label: ID | Number | Account
attention: "Attn: {who} | Attn. {who} | {who} | c/o {who} | Contact: {who}"
to_company: To | Messrs
to_person: To | For the attention of
slogan: Quality since 19{##} | Sales · Service · Repair | Your partner in {trade} | Built to last | {trade} and {trade}
mailbox: info | billing | accounts | sales | office | hello
phone_caption: "{Phone|Tel|Tel.|T|Telephone}{|:}"
email_caption: "{|Email:|E-mail:|E}"
bank_caption: "{|Bank:|Bank name:}"
director_caption: "{Director|Managing Director|Owner}:"
bank_label: Bank details | Payment Details | Payment information | Please remit to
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
subtotal_label: Subtotal | Items total | Line total | Goods
discount_label: Discount | Less discount | Rebate
shipping_label: Shipping | Shipping & Handling | Freight | Delivery | Carriage
net_label: Subtotal | Sub Total | Net Total | Total Net | Total excl. {levy} | Net amount | Total before tax
rate_label: "{levy} {rate} | {levy} ({rate}) | {levy} @ {rate} | {rate} {levy} | {levy} {rate} on {net}"
tax_label: "{levy} | Total {levy} | {levy} amount | {levy} Total"
total_label: >-
  Total | Total | TOTAL | Invoice Total | Grand Total | Total Amount | Total {currency} |
  Total incl. {levy} | Gross total | Invoice amount
payable_label: Total Due | Amount Due | Balance Due | Total payable | Amount payable | Please pay
paid_label: Paid | Payments | Amount paid | Less deposit | Prepaid
balance_label: Balance Due | Balance | Outstanding | Remaining
carried_label: Carried forward | Continued | Running total
folio: Page {page} of {pages} | Page {page} | {page}/{pages} | Page {page} / {pages}
greeting: Dear Sir or Madam, | Dear customer, | Hello,
introduction: Thank you for your order. We invoice the following items. | Please find our charges below. | For services rendered as agreed.
citation: Please find below the details of invoice {number}. | This is invoice no. {number} for your recent order.
payment: >-
  Payment is due within {14|30} days. | Please pay {total} by {due}. | Payable by {due} without deduction. |
  Please make all payments to {seller} by {due}. | Pay within 10 days and save {saving} (pay {reduced}). |
  The amount of {total} will be debited from your account on {due}. | Please quote the invoice number with your payment.
refund: The amount will be credited to your account. | We will refund {total} by {due}.
exemption: No {levy} is charged on this supply. | Exempt from {levy}.
legal: >-
  Overdue accounts bear interest of 1.5% a month. | Goods remain the property of {seller} until paid in full. |
  A late fee of {25|40}.00 applies after 30 days. | Our general terms and conditions apply.
thanks: Thank you for your business! | Thank you. | Questions? Call {person} on {phone}.
regards: Kind regards, | Sincerely, | Authorized by
goods: >-
  {Steel|Oak|Nylon|Copper|Recycled|Heavy-duty|Compact|Premium} {bracket|shelf|cable|valve|desk lamp|filter|label roll|chair|hose} {||{n}{#} mm|(pack of {n}0)|black} |
  {coined} {Router|Monitor|Toner|Drill|Keyboard|Sensor} {?}{n}{##} | {Coffee beans|Copy paper|Olive oil|Paint|Detergent} {n} {kg|l|cartons}
services: >-
  {Consulting|Design work|Installation|Maintenance|Training|Translation|Bookkeeping|Repair|Cleaning|Project management}{|, {month}| on site| - phase {n}} |
  {coined} {subscription|licence|hosting|support plan}{| (monthly)|, {n} users} | Travel to {town}
item_note: Serial no. {??}{######} | As per quote {order_no} | Made by {company} | Carried out by {person} | EAN 40{###########}
goods_unit: pcs | ea | box | set
services_unit: hrs | h | day | each
