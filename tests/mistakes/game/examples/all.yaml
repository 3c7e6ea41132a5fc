wood_for:
  - {given: {unit: archer}, expect: 2}
kills_from:
  - {given: {card: humans, unit: footman}, expect: 9}
first_unit:
  - {expect: footman}
toll_for:
  - {given: {load: 3}, expect: 4}
  - {given: {load: 4}, refused: too_heavy}
march:
  - {dice: [5], expect: 2}
  - {dice: [7], refused: impossible_roll, note: Der Würfel hat keine Sieben.}
loot:
  - {given: {coins: 4}, expect: 4}
rests:
  - {expect: no}
