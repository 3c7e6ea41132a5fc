# yaml-language-server: $schema=../../../schema/examples.schema.json
stars_after_refill:
  - given: {unused: 1, used: 2}
    expect: 3
    under: refilling_stars
    text: >-
      Du hast {unused, plural, one {einen unbenutzten Stern} other {# unbenutzte Sterne}} und {used,
      plural, one {einen benutzten} other {# benutzte}}. Nach dem Auffüllen {result, plural, one
      {ist # Stern} other {sind # Sterne}} einsatzbereit.
  - {given: {unused: 2, used: 0}, expect: 2}

cards_to_draw:
  - {given: {hand: 0}, expect: 1}
  - {given: {hand: 6}, expect: 1}
  - {given: {hand: 7}, expect: 0}
  - {given: {hand: 8}, expect: 0}
  - {given: {hand: -1}, refused: out_of_range}

is_set_aside:
  - {given: {drawn: event}, expect: yes}
  - {given: {drawn: ordinary}, expect: no}

votes:
  - {given: {cities: 0}, expect: 1}
  - {given: {cities: 1}, expect: 2}
  - {given: {cities: 3}, expect: 4}

voting_order:
  - {given: {own_cities: 0, other_cities: 1}, expect: earlier}
  - {given: {own_cities: 2, other_cities: 1}, expect: later}
  # A tie is rolled off, your own die first.
  - given: {own_cities: 1, other_cities: 1}
    dice: [6, 5]
    expect: earlier
    under: order_of_voting
    text: >-
      Du besitzt {own_cities, plural, one {eine Großstadt} other {# Großstädte}}, dein Mitspieler
      {other_cities, plural, one {eine Großstadt} other {# Großstädte}}, also würfelt ihr. Du wirfst
      eine {dice.1}, er eine {dice.2}. {result, select, earlier {Du stimmst vor ihm ab} later {Du
      stimmst nach ihm ab} roll_again {Ihr würfelt neu}}.
  - {given: {own_cities: 1, other_cities: 1}, dice: [5, 6], expect: later}
  - {given: {own_cities: 1, other_cities: 1}, dice: [5, 5], expect: roll_again}
