# yaml-language-server: $schema=../../../schema/examples.schema.json
# The centre of the table is at x 24, y 24.
on_table:
  - {given: {spot: {x: 0, y: 0}}, expect: yes}
  - {given: {spot: {x: 48, y: 48}}, expect: yes}
  - {given: {spot: {x: 48.5, y: 24}}, expect: no}
  - {given: {spot: {x: 24, y: 48.5}}, expect: no}
  - {given: {spot: {x: -0.5, y: 24}}, refused: out_of_range}

in_dig_site:
  - {given: {spot: {x: 24, y: 24}}, expect: yes}
  - {given: {spot: {x: 30, y: 24}}, expect: yes}
  - {given: {spot: {x: 30.5, y: 24}}, expect: no}
  - {given: {spot: {x: 24, y: 18}}, expect: yes}
  - {given: {spot: {x: 24, y: 17.5}}, expect: no}
  - {given: {spot: {x: 28, y: 28}}, expect: yes}    # 4² + 4² = 32, within 6² = 36
  - {given: {spot: {x: 28.5, y: 28}}, expect: no}   # 4.5² + 4² = 36.25
  - {given: {spot: {x: 49, y: 24}}, refused: off_table}

ground_at:
  - {given: {spot: {x: 18, y: 24}}, expect: {difficult: yes, cover: 1}}
  - {given: {spot: {x: 17.5, y: 24}}, expect: {difficult: no, cover: 0}}

may_place_terrain:
  - {given: {spot: {x: 24, y: 24}}, expect: no}
  - {given: {spot: {x: 33.5, y: 24}}, expect: no}
  - {given: {spot: {x: 34, y: 24}}, expect: yes}
  - {given: {spot: {x: 30, y: 32}}, expect: yes}    # 6² + 8² = (6 + 4)²
  - {given: {spot: {x: 30, y: 31.5}}, expect: no}
  - {given: {spot: {x: 24, y: 50}}, refused: off_table}

distance_from_edge:
  - {given: {player: first, spot: {x: 5, y: 10.5}}, expect: 10.5}
  - {given: {player: second, spot: {x: 5, y: 10.5}}, expect: 37.5}
  - {given: {player: second, spot: {x: 5, y: 48.5}}, refused: off_table}

in_deployment_zone:
  - {given: {player: first, spot: {x: 0, y: 12}}, expect: yes}
  - {given: {player: first, spot: {x: 0, y: 12.5}}, expect: no}
  - {given: {player: first, spot: {x: 24, y: 48}}, expect: no}
  - {given: {player: second, spot: {x: 48, y: 36}}, expect: yes}
  - {given: {player: second, spot: {x: 48, y: 35.5}}, expect: no}

may_place_enriched:
  # In the player's own zone
  - {given: {player: first, spot: {x: 10, y: 12}, placed: {}}, expect: yes}
  - {given: {player: first, spot: {x: 10, y: 12}, placed: {own_zone: 1}}, expect: no}
  - {given: {player: second, spot: {x: 10, y: 40}, placed: {enemy_half: 1}}, expect: yes}
  # Between that zone and the middle line
  - {given: {player: first, spot: {x: 10, y: 12.5}, placed: {}}, expect: no}
  - {given: {player: first, spot: {x: 10, y: 24}, placed: {}}, expect: no}
  # In the opponent's half
  - {given: {player: first, spot: {x: 10, y: 24.5}, placed: {own_zone: 1}}, expect: yes}
  - {given: {player: first, spot: {x: 10, y: 24.5}, placed: {enemy_half: 1}}, expect: no}
  - {given: {player: first, spot: {x: 10, y: 35.5}, placed: {}}, expect: yes}
  - {given: {player: first, spot: {x: 10, y: 36}, placed: {}}, expect: no}
  - {given: {player: second, spot: {x: 24, y: 18}, placed: {}}, expect: no}
  - {given: {player: second, spot: {x: 24, y: 17.5}, placed: {}}, expect: yes}

first_to_deploy:
  - {given: {first_cards: 6, second_cards: 5}, expect: first}
  - {given: {first_cards: 5, second_cards: 6}, expect: second}
  - {given: {first_cards: 5, second_cards: 5}, dice: [1], expect: first}
  - {given: {first_cards: 5, second_cards: 5}, dice: [3], expect: first}
  - {given: {first_cards: 5, second_cards: 5}, dice: [4], expect: second}
  - {given: {first_cards: 5, second_cards: 5}, dice: [6], expect: second}
