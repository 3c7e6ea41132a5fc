title: Players
source: Common mechanics

types:
  Standing:
    label: A player's standing
    fields:
      points: {label: Points, type: 0..60}
      coins: {label: Coins, type: 0..60}
      cards: {label: Cards in hand, type: 0..60}

rules:
  places:
    label: Each player's place
    inputs: {scores: Scores}
  majority:
    label: Each player's points for a majority
    inputs: {cubes: Each player's cubes, prizes: Prizes from first place down}
  turn_order:
    label: The seats in turn order
    inputs: {players: The players by seat}
  winners:
    label: The seats of the winners
    inputs: {players: The players by seat}
  final_places:
    label: Each player's place after tie-breaks
    inputs: {players: The players by seat}
  start_player:
    label: The seat that starts
    inputs: {players: Number of players}
  average_score:
    label: The average score
    inputs: {scores: Scores}

text:
  sharing_places:
    label: Places
    text: The highest score comes first. Players who tie share the better place.
  scoring_majorities:
    label: Majorities
    text: >-
      The player with the most cubes takes the best prize, and so on down. Players who tie split the
      prizes of the places that they cover, rounded down. A player without cubes gets nothing.
  taking_turns:
    label: Turn order
    text: The player with the fewest points goes first. Among equals, more coins go earlier.
  winning:
    label: Winning
    text: >-
      The most points win. A tie goes to the most coins, then to the fewest cards in hand.
      Players who still tie share the victory.
