label: Tough
values:
  hp: {0: "+1", 1: +2}  # tried in spring
  share: +50%
  spare: 1d666
examples:
  health:
    - {given: {level: 1}, expect: 2}
  loot:
    - {given: {coins: 4}, expect: 0}
  search:
    - {dice: [7, 9, 9], expect: 25}
