death_saves:
  - {dice: [10, 9, 15, 12], expect: stable}
  - {dice: [1, 14, 5], expect: dead, note: The 1 fails twice.}
  - {dice: [3, 4, 20], expect: revived}
push_your_luck:
  - {given: {stop_at: 10}, dice: [4, 5, 3], expect: 12}
  - {given: {stop_at: 10}, dice: [6, 1], expect: 0}
border_battle:
  - given: {attackers: 3, defenders: 2}
    dice: [6, 2, 4, 4, 5, 3, 5, 4]
    expect: attacker
    note: 6 beats 5 and the 4s tie, so each side loses an army. Then 5 beats 4.
  - {given: {attackers: 1, defenders: 1}, dice: [4, 4], expect: defender}
short_fight:
  - given: {challenger: 20, holder: 20}
    dice: [3, 4, 6, 1, 2, 2]
    expect: {lead: 6, rounds: 3}
    note: The challenger deals 5, 6 and 2, the holder 4, 1 and 2.
  - {given: {challenger: 5, holder: 5}, dice: [3, 2], expect: {lead: 3, rounds: 1}}
