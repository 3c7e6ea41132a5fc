title: Roll tables
source: Common mechanics

types:
  Find:
    label: Find
    choice: {dust: Dust, coins: Coins, potion: Potion, trap: Trap, relic: Relic}
  Reaction:
    label: Reaction
    choice: {hostile: Hostile, wary: Wary, neutral: Neutral, friendly: Friendly}

values:
  room_finds:
    label: Finds
    by: {throw: d66}
    key_labels: {throw: Roll}
    type: Find
    rows:
      11-26: dust
      31-46: coins
      51-56: potion
      61-65: trap
      66: relic
  reactions:
    label: Reactions
    by: {total: -1..15}
    key_labels: {total: Total}
    type: Reaction
    rows:
      -1..3: hostile
      4-6: wary
      7-9: neutral
      10-15: friendly

rules:
  search_room: {label: Searching a room}
  reaction: {label: Meeting a stranger, inputs: {charm: Charm}}

text:
  searching:
    label: Searching a room
    text: Roll two dice, read them as tens and ones, and look up what you find.
    show: [room_finds]
  meeting:
    label: Meeting a stranger
    text: Roll two dice and add your charm to see how the stranger reacts.
    show: [reactions]
