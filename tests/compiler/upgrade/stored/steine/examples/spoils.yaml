# yaml-language-server: $schema=../../../schema/examples.schema.json
loot:
  - {given: {melee: yes, victim_stones: 3, victor_stones: 0}, expect: {taken: 1, marker: 2}}
  - {given: {melee: yes, victim_stones: 1, victor_stones: 2}, expect: {taken: 1, marker: 0}}
  - {given: {melee: yes, victim_stones: 1, victor_stones: 3}, expect: {taken: 0, marker: 1}}
  - {given: {melee: yes, victim_stones: 0, victor_stones: 0}, expect: {taken: 0, marker: 0}}
  - {given: {melee: no, victim_stones: 2, victor_stones: 0}, expect: {taken: 0, marker: 2}}
  - {given: {melee: yes, victim_stones: 4, victor_stones: 0}, refused: too_many_stones}
  - {given: {melee: yes, victim_stones: 1, victor_stones: 4}, refused: too_many_stones}

may_pick_up:
  - {given: {touches_marker: yes, action_points: 1, retreating: no}, expect: yes}
  - {given: {touches_marker: no, action_points: 1, retreating: no}, expect: no}
  - {given: {touches_marker: yes, action_points: 0, retreating: no}, expect: no}
  - {given: {touches_marker: yes, action_points: 1, retreating: yes}, expect: no}

most_picked_up:
  - {given: {on_marker: 2, carried: 0}, expect: 2}
  - {given: {on_marker: 3, carried: 1}, expect: 2}
  - {given: {on_marker: 1, carried: 3}, expect: 0}

may_hand_over:
  - {given: {touches_friend: yes, action_points: 1, retreating: no}, expect: yes}
  - {given: {touches_friend: no, action_points: 1, retreating: no}, expect: no}
  - {given: {touches_friend: yes, action_points: 0, retreating: no}, expect: no}
  - {given: {touches_friend: yes, action_points: 1, retreating: yes}, expect: no}

most_handed_over:
  - {given: {giver_stones: 3, receiver_stones: 0}, expect: 3}
  - {given: {giver_stones: 1, receiver_stones: 0}, expect: 1}
  - {given: {giver_stones: 3, receiver_stones: 2}, expect: 1}
  - {given: {giver_stones: 2, receiver_stones: 3}, expect: 0}
  - {given: {giver_stones: 4, receiver_stones: 0}, refused: too_many_stones}
