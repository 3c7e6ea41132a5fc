advantage:
  - {given: {bonus: 3}, dice: [7, 15], expect: 18}
wild_die:
  - {given: {sides: 8}, dice: [5, 6, 6, 1], expect: 13}
volley:
  # Four attacks and the re-roll of the 1, then three dice to wound and two to save.
  - {given: {attacks: 4, hit_on: 3, wound_on: 4, save_on: 5}, dice: [1, 2, 3, 6, 4, 4, 5, 2, 6, 3], expect: 1}
edge_roll:
  - {given: {pool: 3}, dice: [6, 2, 5, 5], expect: 3}
symbol_attack:
  - {given: {pool: 4, armour: 1}, dice: [hit+hit, blank, surge, hit+surge], expect: 3}
