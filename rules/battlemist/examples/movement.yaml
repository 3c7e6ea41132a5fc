# yaml-language-server: $schema=../../../schema/examples.schema.json
must_stop:
  - {given: {terrain: plains, enemy_units: 0}, expect: no}
  - {given: {terrain: desert, enemy_units: 0}, expect: no}
  - {given: {terrain: forest, enemy_units: 0}, expect: yes}
  - {given: {terrain: mountain, enemy_units: 0}, expect: yes}
  - {given: {terrain: plains, enemy_units: 1}, expect: yes}

may_move_on:
  - {given: {areas_moved: 1, allowance: 2, terrain: plains, enemy_units: 0}, expect: yes}
  - {given: {areas_moved: 2, allowance: 2, terrain: plains, enemy_units: 0}, expect: no}
  - {given: {areas_moved: 1, allowance: 2, terrain: plains, enemy_units: 1}, expect: no}
  - {given: {areas_moved: 1, allowance: 2, terrain: forest, enemy_units: 0}, expect: no}
  - {given: {areas_moved: 0, allowance: 2, terrain: forest, enemy_units: 0}, expect: yes}

stack_allowed:
  - {given: {army: {footman: 6, archer: 2, cavalry: 2}}, expect: yes}
  - given: {army: {footman: 6, archer: 3, cavalry: 2}}
    expect: no
    under: stacking
    text: >-
      In einem Gebiet sollen {army} stehen. Bei einem Stapellimit von {stack_limit} ist das {result,
      select, yes {erlaubt} no {zu viel}}.
  - {given: {army: {footman: 10, monster: 1}}, expect: yes}
