label: Grim
values:
  bonus: -2
  steps: [+2, -2]
examples:
  total:
    - {dice: [12, 7, 100], expect: 122}
