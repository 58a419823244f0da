month: >-
  enero | febrero | marzo | abril | mayo | junio | julio | agosto | septiembre | octubre | noviembre |
  diciembre
mon: ene | feb | mar | abr | may | jun | jul | ago | sep | oct | nov | dic
n: "{1|2|3|4|5|6|7|8|9}"
given: >-
  Alberto | Ana | Beatriz | Carlos | Carmen | Diego | Elena | Francisco | Inés | Javier | José Luis | Lucía |
  Manuel | María | Miguel | Nuria | Pablo | Pilar | Raúl | Rocío
family: >-
  García | Fernández | González | Rodríguez | López | Martín | Sánchez | Pérez | Gómez | Ruiz | Díaz | Moreno |
  Muñoz | Álvarez | Romero | Navarro | Torres | Ortega | Castillo | Vidal
person: "{given} {family} | {given} {family} {family}"
town: >-
  {Villa|Torre|Monte|Fuente}{nueva|mayor|alba|real|mar} |
  {Madrid|Barcelona|Valencia|Sevilla|Bilbao|Zaragoza|Málaga}
coined: "{Iber|Tecn|Hisp|Medi|Agr}{o|a|i}{sa|tel|mar|sur|red}"
noun: >-
  Agua | Bahía | Campo | Casa | Costa | Estrella | Faro | Flor | Huerta | Isla | Luna | Mar | Monte | Norte |
  Olivo | Plaza | Puerto | Río | Sierra | Sol | Sur | Valle
trade: >-
  Asesores | Construcciones | Distribuciones | Servicios | Transportes | Suministros | Soluciones | Ibérica |
  Comunicaciones | Alimentación
legal_form: S.L. | S.L. | SL | S.A. | S.L.U. | S.A. de C.V. | S.Coop.
company: >-
  {brand}{|,} {legal_form} | {trade} {surname}{|,} {legal_form} | {brand} {trade} {legal_form} |
  {Hotel|Restaurante|Talleres|Grupo|Clínica} {noun}{| {noun}} | {Ayuntamiento|Universidad} de {town} |
  {family} e Hijos {legal_form} | {brand}
bank: Banco {noun} | Caja de {town}
street: "{Calle|C/|Avda.|Paseo|Plaza} {{noun}|{person}}{|,} {n}{|{#}}{||, {n}º {?}}"
building: Polígono Industrial {noun} | Edificio {noun} | Apartado {n}{##}
postal_line: "{#####} {town}{|| ({town})}"
country: España | ES | Spain
phone: 9{##} {###} {###} | +34 9{#} {###} {##} {##}
