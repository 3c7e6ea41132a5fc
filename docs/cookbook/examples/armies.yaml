army_cost:
  - given: {army: [{troop: captain}, {troop: spearmen, models: 12}, {troop: riders, models: 4}]}
    expect: 300
  - given: {army: [{troop: spearmen, models: 10}]}
    refused: no_captain
  - given: {army: [{troop: captain}, {troop: captain}, {troop: riders, models: 14}]}
    refused:
      - taken_too_often: {troop: captain, limit: 1}
      - squad_too_large: {troop: riders, models: 14, limit: 6}
      - over_points: {excess: 10}

weapon_damage:
  - given: {weapon: flail}
    dice: [3, 4, 1, 6, 2, 3]
    expect: 7
    note: Of the attacks, the first and the last hit.
  - given: {weapon: sword}
    dice: [3, 2]
    expect: 1
