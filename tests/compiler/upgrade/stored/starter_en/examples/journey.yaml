# `regelwerk test` applies each rule to what is given, and compares the result.
price:
  - {given: {basket: {bread: 2, rope: 1}}, expect: 9}
  - {given: {basket: {}}, expect: 0}
travel:
  - {given: {load: 2}, dice: [4, 5], expect: 7}
  - {given: {load: 3}, dice: [1, 1], expect: 0}
  - {given: {load: 4}, refused: too_heavy}
