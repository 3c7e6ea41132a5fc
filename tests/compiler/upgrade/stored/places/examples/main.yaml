hits:
  - {given: {armour: 1}, dice: [4, 4, 4], expect: 4}
best:
  - {given: {extra: 2}, dice: [7, 40, 9], expect: 81}
capped:
  - {given: {need: 5}, dice: [2, 3, 6], expect: 1}
joined:
  - {dice: [1, 6], expect: [1, 2, 9]}
loot:
  - {given: {coins: 4}, expect: 4}
search:
  - {dice: [7, 1, 9], expect: 17}
health:
  - {given: {level: 1}, expect: 7}
