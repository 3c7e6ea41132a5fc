# yaml-language-server: $schema=../../../schema/examples.schema.json
phases_of_round:
  - {given: {}, expect: [council, economy, individual, supply], quoted: Rundenablauf}

steps_of:
  - given: {phase: council}
    expect: [refill_stars, draw_cards, hold_council]
    quoted: Rundenablauf
  - given: {phase: economy}
    expect: [gather, recruit_and_build, buy_stars]
    quoted: Rundenablauf
  - given: {phase: individual}
    expect: [go_questing, move_armies, fight_battles]
    quoted: Rundenablauf
  - {given: {phase: supply}, expect: [pay_upkeep]}

is_simultaneous:
  - {given: {phase: council}, expect: yes}
  - {given: {phase: economy}, expect: yes}
  - {given: {phase: individual}, expect: no}
  - {given: {phase: supply}, expect: yes}

army_units:
  - {given: {army: {}}, expect: 0}
  - given: {army: {footman: 4, archer: 2, cavalry: 1}}
    expect: 7
    under: terms
    text: >-
      In einem Gebiet stehen {army}. Zusammen {result, plural, one {ist das # Armeeeinheit} other
      {sind das # Armeeeinheiten}}.
  - {given: {army: {monster: 3}}, expect: 0}
