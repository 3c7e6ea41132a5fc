# yaml-language-server: $schema=../../../schema/examples.schema.json
controls:
  - {given: {own_units: 1, enemy_units: 0, homeland: no}, expect: yes}
  - {given: {own_units: 0, enemy_units: 0, homeland: no}, expect: no}
  - {given: {own_units: 0, enemy_units: 0, homeland: yes}, expect: yes}
  - {given: {own_units: 0, enemy_units: 1, homeland: yes}, expect: no}
  - {given: {own_units: 0, enemy_units: 2, homeland: yes}, expect: no}
  - {given: {own_units: 1, enemy_units: 2, homeland: yes}, expect: yes}

harvest:
  - given: {area_yield: {grain: 2, wood: 1}, own_units: 1, enemy_units: 0, homeland: no}
    expect: {grain: 2, wood: 1, iron: 0}
    under: harvesting
    text: >-
      Ein Gebiet {homeland, select, yes {in} no {außerhalb}} deiner Heimat bringt {area_yield}. Du
      hast dort {own_units, plural, one {eine Armeeeinheit} other {# Armeeeinheiten}}, der Gegner
      {enemy_units, plural, =0 {keine} one {eine} other {#}}. Du erntest {result}.
  - given: {area_yield: {grain: 2, wood: 1}, own_units: 0, enemy_units: 0, homeland: no}
    expect: {grain: 0, wood: 0, iron: 0}
  - given: {area_yield: {iron: 3}, own_units: 0, enemy_units: 0, homeland: yes}
    expect: {grain: 0, wood: 0, iron: 3}

purchase_cost:
  - {given: {order: {footman: 1}}, expect: {grain: 0, wood: 1, iron: 1}, quoted: 2b Rekrutierung und Bau}
  - {given: {order: {archer: 1}}, expect: {grain: 0, wood: 2, iron: 1}, quoted: 2b Rekrutierung und Bau}
  - {given: {order: {cavalry: 1}}, expect: {grain: 0, wood: 1, iron: 2}, quoted: 2b Rekrutierung und Bau}
  - {given: {order: {hero: 1}}, expect: {grain: 0, wood: 5, iron: 5}, quoted: 2b Rekrutierung und Bau}
  - {given: {order: {town: 1}}, expect: {grain: 0, wood: 5, iron: 5}, quoted: 2b Rekrutierung und Bau}
  - {given: {order: {city: 1}}, expect: {grain: 0, wood: 5, iron: 5}, quoted: 2b Rekrutierung und Bau}
  - {given: {order: {}}, expect: {grain: 0, wood: 0, iron: 0}}
  - {given: {order: {archer: 3}}, expect: {grain: 0, wood: 6, iron: 3}}
  - given: {order: {footman: 2, cavalry: 1, hero: 1}}
    expect: {grain: 0, wood: 8, iron: 9}
    under: recruiting
    text: >-
      Auf deiner Bestellung stehen {order}. Dafür zahlst du {result}.
  - {given: {order: {town: 1, city: 1}}, expect: {grain: 0, wood: 10, iron: 10}}
  - {given: {order: {hero: 2}}, refused: too_many_heroes}

can_pay:
  - {given: {price: {wood: 2, iron: 1}, stock: {wood: 2, iron: 1}}, expect: yes}
  - {given: {price: {wood: 2, iron: 1}, stock: {grain: 9, wood: 1, iron: 9}}, expect: no}

placement_limit:
  - {given: {settlement: none, homeland: no}, expect: 0}
  - {given: {settlement: town, homeland: no}, expect: 1, quoted: 2b Rekrutierung und Bau}
  - {given: {settlement: city, homeland: no}, expect: 3, quoted: 2b Rekrutierung und Bau}
  - {given: {settlement: none, homeland: yes}, expect: 3, quoted: 2b Rekrutierung und Bau}
  - {given: {settlement: town, homeland: yes}, expect: 3}
  - {given: {settlement: city, homeland: yes}, expect: 3}

may_place:
  - {given: {order: {footman: 1}, settlement: town, homeland: no}, expect: yes}
  - {given: {order: {footman: 1, archer: 1}, settlement: town, homeland: no}, expect: no}
  - {given: {order: {cavalry: 1}, settlement: none, homeland: no}, expect: no}
  - {given: {order: {footman: 3, hero: 1}, settlement: none, homeland: yes}, expect: yes}
  - {given: {order: {footman: 4}, settlement: none, homeland: yes}, expect: no}
  - {given: {order: {hero: 1}, settlement: city, homeland: no}, expect: no}
  - {given: {order: {town: 1}, settlement: none, homeland: no}, expect: yes}
  - {given: {order: {archer: 1, city: 1}, settlement: town, homeland: no}, expect: yes}

may_build:
  - {given: {building: town, settlement: none, terrain: mountain, people: elves}, expect: yes}
  - {given: {building: town, settlement: town, terrain: plains, people: humans}, expect: no}
  - {given: {building: town, settlement: city, terrain: plains, people: humans}, expect: no}
  - {given: {building: city, settlement: none, terrain: plains, people: humans}, expect: no}
  - {given: {building: city, settlement: city, terrain: plains, people: humans}, expect: no}
  - {given: {building: none, settlement: none, terrain: plains, people: humans}, refused: out_of_range}
  # Every people builds cities in plains and deserts.
  - {given: {building: city, settlement: town, terrain: plains, people: humans}, expect: yes}
  - {given: {building: city, settlement: town, terrain: plains, people: barbarians}, expect: yes}
  - {given: {building: city, settlement: town, terrain: plains, people: orcs}, expect: yes}
  - {given: {building: city, settlement: town, terrain: plains, people: dwarves}, expect: yes}
  - {given: {building: city, settlement: town, terrain: plains, people: elves}, expect: yes}
  - {given: {building: city, settlement: town, terrain: plains, people: undead}, expect: yes}
  - {given: {building: city, settlement: town, terrain: desert, people: humans}, expect: yes}
  - {given: {building: city, settlement: town, terrain: desert, people: barbarians}, expect: yes}
  - {given: {building: city, settlement: town, terrain: desert, people: orcs}, expect: yes}
  - {given: {building: city, settlement: town, terrain: desert, people: dwarves}, expect: yes}
  - {given: {building: city, settlement: town, terrain: desert, people: elves}, expect: yes}
  - {given: {building: city, settlement: town, terrain: desert, people: undead}, expect: yes}
  # In forests only the elves do.
  - {given: {building: city, settlement: town, terrain: forest, people: humans}, expect: no}
  - {given: {building: city, settlement: town, terrain: forest, people: barbarians}, expect: no}
  - {given: {building: city, settlement: town, terrain: forest, people: orcs}, expect: no}
  - {given: {building: city, settlement: town, terrain: forest, people: dwarves}, expect: no}
  - {given: {building: city, settlement: town, terrain: forest, people: elves}, expect: yes}
  - {given: {building: city, settlement: town, terrain: forest, people: undead}, expect: no}
  # In mountains only the dwarves do.
  - {given: {building: city, settlement: town, terrain: mountain, people: humans}, expect: no}
  - {given: {building: city, settlement: town, terrain: mountain, people: barbarians}, expect: no}
  - {given: {building: city, settlement: town, terrain: mountain, people: orcs}, expect: no}
  - {given: {building: city, settlement: town, terrain: mountain, people: dwarves}, expect: yes}
  - {given: {building: city, settlement: town, terrain: mountain, people: elves}, expect: no}
  - {given: {building: city, settlement: town, terrain: mountain, people: undead}, expect: no}

star_price:
  - {given: {owned: 0}, refused: no_star_price}
  - {given: {owned: 1}, expect: {grain: 10, wood: 10, iron: 10}, quoted: 2c Graue Gilde}
  - {given: {owned: 2}, expect: {grain: 15, wood: 15, iron: 15}, quoted: 2c Graue Gilde}
  - {given: {owned: 3}, expect: {grain: 20, wood: 20, iron: 20}, quoted: 2c Graue Gilde}
  - {given: {owned: 4}, expect: {grain: 25, wood: 25, iron: 25}, quoted: 2c Graue Gilde}
  - {given: {owned: 5}, refused: no_star_price}

may_buy_star:
  - {given: {owned: 1, bought: 0, stock: {grain: 10, wood: 10, iron: 10}}, expect: yes}
  - {given: {owned: 1, bought: 0, stock: {grain: 9, wood: 99, iron: 99}}, expect: no}
  - {given: {owned: 2, bought: 1, stock: {grain: 99, wood: 99, iron: 99}}, expect: no}
  - {given: {owned: 5, bought: 0, stock: {grain: 99, wood: 99, iron: 99}}, expect: no}
