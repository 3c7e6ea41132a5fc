# yaml-language-server: $schema=../../../schema/examples.schema.json
stones_owned:
  - given: {standing: {carried: 2, saved: 3, retreated: yes, killed_leader: no}}
    expect: 5

achieves:
  - given:
      goal: most_stones
      own: {carried: 1, saved: 2, retreated: yes, killed_leader: no}
      opponent: {carried: 2, saved: 0, retreated: no, killed_leader: no}
    expect: yes
  - given:
      goal: most_stones
      own: {carried: 1, saved: 2, retreated: yes, killed_leader: no}
      opponent: {carried: 3, saved: 0, retreated: no, killed_leader: no}
    expect: no
  - given:
      goal: none_saved
      own: {carried: 0, saved: 0, retreated: no, killed_leader: no}
      opponent: {carried: 3, saved: 0, retreated: yes, killed_leader: no}
    expect: yes
  - given:
      goal: none_saved
      own: {carried: 0, saved: 0, retreated: no, killed_leader: no}
      opponent: {carried: 0, saved: 1, retreated: yes, killed_leader: no}
    expect: no
  - given:
      goal: leader_killed
      own: {carried: 0, saved: 0, retreated: no, killed_leader: no}
      opponent: {carried: 0, saved: 0, retreated: no, killed_leader: yes}
    expect: no

points_earned:
  # The most stones, and nothing else
  - given:
      own: {carried: 2, saved: 0, retreated: no, killed_leader: no}
      opponent: {carried: 0, saved: 1, retreated: yes, killed_leader: no}
    expect: 1
    quoted: Siegpunkte
  # No stone saved by the opponent, and nothing else
  - given:
      own: {carried: 0, saved: 0, retreated: no, killed_leader: no}
      opponent: {carried: 0, saved: 0, retreated: yes, killed_leader: no}
    expect: 1
    quoted: Siegpunkte
  # The leader, and nothing else
  - given:
      own: {carried: 0, saved: 0, retreated: no, killed_leader: yes}
      opponent: {carried: 0, saved: 1, retreated: yes, killed_leader: no}
    expect: 1
    quoted: Siegpunkte

score:
  - given:
      first: {carried: 4, saved: 0, retreated: no, killed_leader: yes}
      second: {carried: 0, saved: 2, retreated: yes, killed_leader: no}
    expect: {first: 2, second: 1, winner: first}
  - given:
      first: {carried: 2, saved: 0, retreated: no, killed_leader: no}
      second: {carried: 2, saved: 0, retreated: no, killed_leader: no}
    expect: {first: 1, second: 1, winner: nobody}
  - given:
      first: {carried: 1, saved: 0, retreated: no, killed_leader: no}
      second: {carried: 0, saved: 3, retreated: yes, killed_leader: yes}
    expect: {first: 0, second: 3, winner: second}
