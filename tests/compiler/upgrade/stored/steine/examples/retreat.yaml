# yaml-language-server: $schema=../../../schema/examples.schema.json
army_losses:
  - {given: {start_points: 300, standing_points: 300, fled_points: 0}, expect: 0}
  - {given: {start_points: 300, standing_points: 140, fled_points: 0}, expect: 160}
  - {given: {start_points: 300, standing_points: 40, fled_points: 100}, expect: 160}
  - {given: {start_points: 300, standing_points: 201, fled_points: 100}, refused: more_than_fielded}

must_retreat:
  - {given: {start_points: 300, lost_points: 0}, expect: no}
  - {given: {start_points: 300, lost_points: 150}, expect: no}
  - {given: {start_points: 300, lost_points: 151}, expect: yes}
  - {given: {start_points: 301, lost_points: 150}, expect: no}
  - {given: {start_points: 301, lost_points: 151}, expect: yes}
  - {given: {start_points: 300, lost_points: 300}, expect: yes}
  - {given: {start_points: 300, lost_points: 301}, refused: more_than_fielded}

may_flee_at:
  - {given: {player: first, spot: {x: 20, y: 0}}, expect: yes}
  - {given: {player: first, spot: {x: 20, y: 0.5}}, expect: no}
  - {given: {player: first, spot: {x: 0, y: 6}}, expect: no}
  - {given: {player: second, spot: {x: 20, y: 48}}, expect: yes}
  - {given: {player: second, spot: {x: 20, y: 0}}, expect: no}
