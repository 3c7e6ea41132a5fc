# yaml-language-server: $schema=../../../schema/examples.schema.json
may_dig:
  - given: {spot: {x: 24, y: 30}, touches_enemy: no, action_points: 2, retreating: no}
    expect: yes
  - given: {spot: {x: 24, y: 30.5}, touches_enemy: no, action_points: 2, retreating: no}
    expect: no
  - given: {spot: {x: 24, y: 30}, touches_enemy: yes, action_points: 2, retreating: no}
    expect: no
  - given: {spot: {x: 24, y: 30}, touches_enemy: no, action_points: 1, retreating: no}
    expect: no
  - given: {spot: {x: 24, y: 30}, touches_enemy: no, action_points: 2, retreating: yes}
    expect: no

digs_affordable:
  - {given: {action_points: 1}, expect: 0}
  - {given: {action_points: 2}, expect: 1}
  - {given: {action_points: 3}, expect: 1}
  - {given: {action_points: 4}, expect: 2}

stones_found:
  - given: {figure: inner_alchemist}
    expect: 3
    quoted: Sonderregeln, Steine der Macht
  - given: {figure: outer_alchemist}
    expect: 2
    quoted: Sonderregeln, Steine der Macht
  - given: {figure: fighter}
    expect: 1
    quoted: Sonderregeln, Steine der Macht

room_left:
  - {given: {carried: 0}, expect: 3}
  - {given: {carried: 3}, expect: 0}
  - {given: {carried: 4}, refused: too_many_stones}

dig_yield:
  - given: {figure: inner_alchemist, carried: 0}
    expect: 3
    quoted: Sonderregeln, Steine der Macht
  - given: {figure: outer_alchemist, carried: 0}
    expect: 2
    quoted: Sonderregeln, Steine der Macht
  - given: {figure: fighter, carried: 0}
    expect: 1
    quoted: Sonderregeln, Steine der Macht
  - {given: {figure: inner_alchemist, carried: 2}, expect: 1}
  - {given: {figure: outer_alchemist, carried: 1}, expect: 2}
  - {given: {figure: fighter, carried: 3}, expect: 0}
  - {given: {figure: fighter, carried: 4}, refused: too_many_stones}

stones_after_dig:
  - {given: {figure: inner_alchemist, carried: 0, wanted: 3}, expect: 3}
  - {given: {figure: inner_alchemist, carried: 0, wanted: 2}, expect: 2}
  - {given: {figure: fighter, carried: 1, wanted: 0}, expect: 1}
  - {given: {figure: fighter, carried: 1, wanted: 2}, refused: more_than_dug}
  - {given: {figure: outer_alchemist, carried: 2, wanted: 2}, refused: more_than_dug}
