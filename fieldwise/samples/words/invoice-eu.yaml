# British wording, for a customer who pays in euros.
one_thousand: 1,000.00 | 1,000.00 | 1000.00 | 1.000,00 | 1 000.00
money: €{figure} | € {figure} | {figure} € | EUR {figure} | {figure} EUR
currency: EUR
rate: 19 | 20 | 21 | 23
reduced_rate: 6 | 7 | 9
