date_pattern: >-
  {dd}/{mm}/{yyyy} | {dd}/{mm}/{yyyy} | {dd}-{mm}-{yyyy} | {d} de {month} de {yyyy} | {d} {mon} {yyyy}
one_thousand: 1.000,00 | 1.000,00 | 1000,00
rate: 21
reduced_rate: 10 | 4
prefix: F | FV | A | FAC | FRA
invoice: Factura | FACTURA | Factura de venta | Factura simplificada
credit_note: Factura rectificativa | Abono | Nota de crédito
receipt: Recibo | Ticket
confirmation: Pedido | Contrato
title_note: Copia | Original | Duplicado
numbered: "{title} {number} | {title} nº {number} | {title} N.º {number} | {title}: {number}"
dated: "{title} de {date} | {title} con fecha {date}"
dateline: "{date} | Fecha: {date} | {town}, a {date}"
invoice_no_label: Nº de factura | Número de factura | Factura nº | Nº Factura | Número | Factura | Núm. | Folio
credit_note_no_label: Nº de abono | Número
receipt_no_label: Nº de recibo | Ticket
confirmation_no_label: Nº de pedido | Nº de contrato
date_label: Fecha | Fecha de factura | Fecha de emisión | Fecha de expedición
original_no_label: Factura rectificada
due_date_label: Vencimiento | Fecha de vencimiento
delivery_date_label: Fecha de entrega | Fecha de operación
order_date_label: Fecha de pedido
period_label: Periodo | Periodo de facturación
period_start_label: Desde | Inicio
period_end_label: Hasta | Fin
customer_no_label: Nº de cliente | Código de cliente | Cód. cliente
order_no_label: Pedido | Nº de pedido | Su pedido
delivery_no_label: Albarán | Nº de albarán
reference_label: Referencia | Su ref. | Proyecto
contact_label: Contacto | Comercial
terms_label: Forma de pago
terms: Transferencia | Domiciliación | Contado | 30 días
currency_label: Moneda
customer_label: Cliente | Titular | Huésped
other_id_label: Reserva | Póliza | Nº de serie | Operación | Presupuesto | Matrícula | Expediente | Contrato
other_word_label: Estado | Tipo | Envío | Tarifa | Delegación
other_date_label: Impreso | Llegada | Salida
other_person_label: Le atendió | Técnico
other_company_label: Transportista | Agencia
other_count_label: Habitación | Página | Bultos | Hora
other_amount_label: Cuota mensual | Fianza
department: Administración | Dpto. de compras
status: Pagada | Pendiente | Urgente | Mensual | Tarjeta
facts_label: Datos de la factura
sums_label: Resumen | Totales
remark_label: Observaciones | Notas
seller_label: Emisor | Proveedor | Vendedor | Datos del emisor
purchaser_label: Cliente | Datos del cliente | Facturar a | Receptor | Dirección de facturación | Destinatario
recipient_label: Dirección de envío | Entregar en
payee_label: Beneficiario | Transportista
name_label: Nombre | Razón social
address_label: Dirección | Domicilio
party_no_label: Código
attention: A/A {who} | Att. {who} | {who}
to_company: Sres.
to_person: Sr. | Sra. | D.
slogan: Desde 19{##} | {trade} y {trade}
mailbox: info | facturas | administracion
vat_id: "{|ES}{A|B}{########}"
vat_id_label: CIF | NIF | N.I.F. | NIF/CIF
register: "{town}, tomo {####}, folio {##}"
register_label: Registro Mercantil
iban: ES{##} {####} {####} {####} {####} {####}
phone_label: Tel. | Teléfono | Tfno.
bank_label: Banco | Entidad
director_label: Administrador
tax_no_label: Id. fiscal
payment_label: Datos bancarios | Datos de pago
holder_label: Titular
purpose_label: Concepto
remit_label: Pagar a
slip: Resguardo de pago
sender: "Rte.:"
stamp: Copia para el cliente | Generado con {brand} {n}.{#}
conditions: Condiciones generales
position_column: Nº | Línea
code_column: Código | Ref.
description_column: Concepto | Descripción | Artículo
quantity_column: Cantidad | Uds. | Cant.
unit_column: Unidad
price_column: Precio | Precio unitario
amount_column: Importe | Total
base_column: Base imponible | Base
rate_column: "% IVA | IVA"
tax_column: Cuota | Cuota IVA
day_column: Fecha
span_column: Periodo
time_column: Hora
rebate_column: Dto. | % Dto.
gross_column: Total
sum_word: Total | Suma
subtotal_label: Subtotal | Importe bruto
discount_label: Descuento
shipping_label: Portes | Gastos de envío
net_label: Base imponible | Subtotal | Total sin IVA
rate_label: IVA {rate} | IVA ({rate}) | {rate} IVA sobre {net}
included_label: IVA incluido {rate}
tax_label: IVA | Total IVA | Impuestos
total_label: Total | Total factura | Importe total | TOTAL | Total con IVA | Total EUR
gross_label: Total | Total factura
payable_label: Total a pagar | Importe a pagar | A pagar
paid_label: Pagado | Anticipo | Entregado a cuenta
balance_label: Pendiente | Saldo
previous_label: Saldo anterior
tender_label: Efectivo | Tarjeta
change_label: Cambio
withheld_label: Retención | Retención IRPF | Comisión
rest_label: Líquido a percibir | Neto a pagar
foreign_label: Contravalor en {code}
carried_label: Suma y sigue
folio: Página {page} de {pages} | Pág. {page}
greeting: "Estimado cliente:"
introduction: Le detallamos los servicios prestados.
citation: Le enviamos la factura {number}.
payment: Rogamos abonen {total} antes del {due}. | El importe se cargará en su cuenta el {due}. | Pago a 30 días.
refund: Le devolveremos {total}.
exemption: Operación exenta de IVA.
legal: >-
  Sus datos son tratados por {seller} para la gestión de clientes. |
  No se admiten devoluciones pasados 15 días.
thanks: Gracias por su confianza. | Gracias por su visita.
regards: Atentamente,
remark: >-
  Según su pedido {order_no} de {earlier}. | Enviado por {company} | Portes pagados a partir de {fee}. |
  {services}
goods: "{Cable|Lámpara|Silla|Filtro|Aceite|Papel} {brand}{| {n}{#} cm}"
services: "{Asesoría|Mantenimiento|Instalación|Alojamiento|Alquiler|Cuota|Mano de obra}{| {month}}"
item_note: Nº de serie {??}{######} | Albarán {delivery_no}
goods_unit: ud. | caja
services_unit: h | día | mes
