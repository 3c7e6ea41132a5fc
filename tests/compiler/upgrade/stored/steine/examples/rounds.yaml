# yaml-language-server: $schema=../../../schema/examples.schema.json
game_length:
  - {given: {}, dice: [1], expect: 6}
  - {given: {}, dice: [2], expect: 6}
  - {given: {}, dice: [3], expect: 7}
  - {given: {}, dice: [4], expect: 7}
  - {given: {}, dice: [5], expect: 8}
  - {given: {}, dice: [6], expect: 8}

may_act:
  - {given: {action: dig, action_points: 2, retreating: no}, expect: yes}
  - {given: {action: dig, action_points: 1, retreating: no}, expect: no}
  - {given: {action: pick_up, action_points: 1, retreating: no}, expect: yes}
  - {given: {action: pick_up, action_points: 0, retreating: no}, expect: no}
  - {given: {action: hand_over, action_points: 1, retreating: no}, expect: yes}
  - {given: {action: hand_over, action_points: 0, retreating: no}, expect: no}
  - {given: {action: dig, action_points: 4, retreating: yes}, expect: no}
