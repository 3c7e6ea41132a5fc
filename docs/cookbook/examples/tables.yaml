search_room:
  - {dice: [26], expect: dust}
  - {dice: [31], expect: coins}
  - {dice: [66], expect: relic}

reaction:
  - {given: {charm: -3}, dice: [1, 1], expect: hostile}
  - {given: {charm: 0}, dice: [4, 5], expect: neutral}
  - {given: {charm: 1}, dice: [4, 5], expect: friendly}
