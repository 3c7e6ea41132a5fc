# `regelwerk test` wendet jede Regel auf die Angaben unter `given` an und vergleicht das Ergebnis.
price:
  - {given: {basket: {bread: 2, rope: 1}}, expect: 9}
  - {given: {basket: {}}, expect: 0}
travel:
  - {given: {load: 2}, dice: [4, 5], expect: 7}
  - {given: {load: 3}, dice: [1, 1], expect: 0}
  - {given: {load: 4}, refused: too_heavy}
