# yaml-language-server: $schema=../../../schema/examples.schema.json
roll_for_turn:
  - {given: {}, dice: [1], expect: 1}
  - {given: {}, dice: [10], expect: 10}

shift_turn_roll:
  - {given: {rolled: 5, cities: 0, shift: 0}, expect: 5}
  - given: {rolled: 5, cities: 2, shift: 1}
    expect: 6
    under: order_of_turns
    text: >-
      Du würfelst eine {rolled} und besitzt {cities, plural, one {eine Großstadt} other {#
      Großstädte}}. Du veränderst den Wurf um {shift}, dein Ergebnis ist also {result}.
  - {given: {rolled: 10, cities: 2, shift: 2}, expect: 12}
  - {given: {rolled: 1, cities: 2, shift: -2}, expect: -1}
  - {given: {rolled: 5, cities: 2, shift: 3}, refused: shift_too_large}
  - {given: {rolled: 5, cities: 2, shift: -3}, refused: shift_too_large}

turn_order:
  - given: {own_result: 8, other_result: 7}
    expect: earlier
    under: order_of_turns
    text: >-
      Dein Ergebnis ist {own_result}, das deines Mitspielers {other_result}. {result, select,
      earlier {Du bist vor ihm am Zug} later {Du bist nach ihm am Zug} roll_again {Ihr würfelt
      neu}}.
  - {given: {own_result: 7, other_result: 8}, expect: later}
  - {given: {own_result: 7, other_result: 7}, expect: roll_again}
