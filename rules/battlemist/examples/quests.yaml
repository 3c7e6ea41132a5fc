# yaml-language-server: $schema=../../../schema/examples.schema.json
may_start_quest:
  - {given: {heroes_at_home: 1, heroes_away: 0, quest_running: no}, expect: yes}
  - {given: {heroes_at_home: 2, heroes_away: 0, quest_running: yes}, expect: no}
  - {given: {heroes_at_home: 1, heroes_away: 1, quest_running: no}, expect: no}
  - {given: {heroes_at_home: 0, heroes_away: 0, quest_running: no}, expect: no}

quest_card_effect:
  - {given: {stage: setting_out, drawn: adventure}, expect: new_target}
  - {given: {stage: setting_out, drawn: encounter}, expect: draw_again}
  - {given: {stage: setting_out, drawn: artefact}, expect: draw_again}
  - {given: {stage: at_target, drawn: adventure}, expect: new_target}
  - {given: {stage: at_target, drawn: encounter}, expect: resolve_and_draw}
  - {given: {stage: at_target, drawn: artefact}, expect: quest_ends}

quest_goes_on:
  - {given: {heroes_killed: 0}, expect: yes}
  - {given: {heroes_killed: 1}, expect: no}

hero_may_move:
  - {given: {areas: 0}, expect: yes}
  - {given: {areas: 3}, expect: yes}
  - {given: {areas: 4}, expect: no}

heal:
  - given: {life: 1, full_life: 4, homeland: yes}
    expect: 2
    under: healing_and_death
    text: >-
      Dein Held hat noch {life} von {full_life} Lebenspunkten und steht {homeland, select, yes {in
      deinem Heimatgebiet} no {in der Fremde}}. Nach der Genesung hat er {result}.
  - {given: {life: 4, full_life: 4, homeland: yes}, expect: 4}
  - {given: {life: 1, full_life: 4, homeland: no}, expect: 1}
  - {given: {life: 5, full_life: 4, homeland: yes}, refused: more_than_full_life}
  - {given: {life: 0, full_life: 4, homeland: yes}, refused: out_of_range}
