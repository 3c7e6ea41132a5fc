opening_hand:
  - given: {wanted: 4, others: 36, size: 3}
    dice: [other_card, wanted_card, other_card]
    expect: 1
  # A deck that runs out gives what it has.
  - {given: {wanted: 2, others: 0, size: 7}, dice: [wanted_card, wanted_card], expect: 2}

two_hands:
  - given: {wanted: 4, others: 36, size: 2}
    dice: [wanted_card, other_card, other_card, wanted_card]
    expect: yes
  - given: {wanted: 4, others: 36, size: 2}
    dice: [wanted_card, wanted_card, other_card, other_card]
    expect: no

modified_attack:
  - {given: {attack: 3, advantage: no}, dice: [-1], expect: 2}
  - {given: {attack: 3, advantage: yes}, dice: [-1, 2], expect: 5}

dig:
  - {dice: [coin, coin, mask, coin, mask], expect: 9}
  - {dice: [urn, coin, mask, scroll, urn], expect: 13}

pull_chip:
  - given: {bag: {spark: 2, bang: 1}}
    dice: [bang]
    expect: {chip: bang, rest: {spark: 2}}
  - {given: {bag: {}}, refused: empty_bag}
