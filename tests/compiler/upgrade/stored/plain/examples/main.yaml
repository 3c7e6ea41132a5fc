total:
  - {dice: [12, 7, 100], expect: 122}
hits:
  - {given: {armour: 1}, dice: [4, 5, 6], expect: 2}
taken:
  - {given: {army: {archer: 1, knight: 2}}, expect: 8}
