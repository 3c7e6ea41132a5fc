places:
  - given: {scores: [5, 9, 5, 1]}
    expect: [2, 1, 2, 4]

majority:
  - given: {cubes: [4, 1, 4, 0], prizes: [8, 5, 3, 1]}
    expect: [6, 3, 6, 0]

turn_order:
  - given:
      players:
        - {points: 12, coins: 3, cards: 2}
        - {points: 9, coins: 1, cards: 4}
        - {points: 12, coins: 7, cards: 1}
    expect: [2, 3, 1]

winners:
  - given:
      players:
        - {points: 30, coins: 4, cards: 3}
        - {points: 28, coins: 9, cards: 0}
        - {points: 30, coins: 4, cards: 1}
    expect: [3]
  - given:
      players:
        - {points: 30, coins: 4, cards: 1}
        - {points: 30, coins: 4, cards: 1}
    expect: [1, 2]

final_places:
  - given:
      players:
        - {points: 30, coins: 2, cards: 3}
        - {points: 30, coins: 4, cards: 3}
        - {points: 30, coins: 2, cards: 3}
        - {points: 11, coins: 9, cards: 0}
    expect: [2, 1, 2, 4]

start_player:
  - given: {players: 4}
    dice: [2, 5, 1, 5]
    expect: 2

average_score:
  - given: {scores: [4, 5]}
    expect: 5
