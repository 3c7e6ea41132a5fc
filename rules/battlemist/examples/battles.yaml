# yaml-language-server: $schema=../../../schema/examples.schema.json
# Whole battles. In each step the attacker's dice come first; a wider gap starts a new round.

battle:
  # Both miss; in the second round the attacker kills.
  - given:
      attacker: {footman: 1}
      defender: {footman: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [5, 5,   9, 1]
    expect:
      winner: attacker
      attacker: {active: {footman: 1}, routed: {}}
      defender: {active: {}, routed: {}}
  # Both roll before either flees, so nobody wins.
  - given:
      attacker: {footman: 1}
      defender: {footman: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [6, 6]
    expect:
      winner: nobody
      attacker: {active: {}, routed: {footman: 1}}
      defender: {active: {}, routed: {footman: 1}}
  # A town helps only the defender.
  - given:
      attacker: {footman: 1}
      defender: {footman: 1}
      attacker_card: practice
      defender_card: practice
      settlement: town
      homeland: no
    dice: [5, 5]
    expect:
      winner: defender
      attacker: {active: {}, routed: {footman: 1}}
      defender: {active: {footman: 1}, routed: {}}
  # The homeland turns a rout into a kill.
  - given:
      attacker: {footman: 1}
      defender: {footman: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: yes
    dice: [5, 7]
    expect:
      winner: defender
      attacker: {active: {}, routed: {}}
      defender: {active: {footman: 1}, routed: {}}
  # Archers shoot before the cavalry charges.
  - given:
      attacker: {archer: 1}
      defender: {cavalry: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [9]
    expect:
      winner: attacker
      attacker: {active: {archer: 1}, routed: {}}
      defender: {active: {}, routed: {}}
  # Cavalry charges before the footmen strike.
  - given:
      attacker: {cavalry: 1}
      defender: {footman: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [8]
    expect:
      winner: attacker
      attacker: {active: {cavalry: 1}, routed: {}}
      defender: {active: {}, routed: {}}
  # The round is finished: the footman kills the unit that the archer routed.
  - given:
      attacker: {footman: 1, archer: 1}
      defender: {footman: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [7, 6]
    expect:
      winner: attacker
      attacker: {active: {footman: 1, archer: 1}, routed: {}}
      defender: {active: {}, routed: {}}
    under: end_of_battle
    text: >-
      Für den Angreifer ziehen {attacker} in die Schlacht, auf der Gegenseite steht {defender}. Die
      Würfel zeigen der Reihe nach {dice}. {result.winner, select, attacker {Der Angreifer siegt}
      defender {Der Verteidiger siegt} nobody {Niemand siegt}}. Im Einsatz bleiben dem Angreifer
      {result.attacker.active}.
  # Both footmen fall, so the archer is overrun before he can shoot again.
  - given:
      attacker: {archer: 2}
      defender: {footman: 2, archer: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [9, 9, 1,   1, 1]
    expect:
      winner: attacker
      attacker: {active: {archer: 2}, routed: {}}
      defender: {active: {}, routed: {archer: 1}}
  # Two footmen fall and the third flees, but he rallies in time to prevent the overrun.
  - given:
      attacker: {archer: 2, cavalry: 1}
      defender: {footman: 3, archer: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [9, 9, 1, 5,   5, 9, 7, 1, 1]
    expect:
      winner: attacker
      attacker: {active: {archer: 2, cavalry: 1}, routed: {}}
      defender: {active: {}, routed: {archer: 1}}
  # The same, but the rally fails. The overrun side loses its routed footman to an arrow.
  - given:
      attacker: {archer: 2, cavalry: 1}
      defender: {footman: 3, archer: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    dice: [9, 9, 1, 5,   4, 7, 1, 1]
    expect:
      winner: attacker
      attacker: {active: {archer: 2, cavalry: 1}, routed: {}}
      defender: {active: {}, routed: {archer: 1}}
  # A city adds to the defender's attack, but not to his rally.
  - given:
      attacker: {footman: 1}
      defender: {footman: 2}
      attacker_card: practice
      defender_card: practice
      settlement: city
      homeland: no
    dice: [6, 1, 1,   4, 1, 7]
    expect:
      winner: defender
      attacker: {active: {}, routed: {}}
      defender: {active: {footman: 1}, routed: {footman: 1}}
  # Nobody defends, so nobody rolls.
  - given:
      attacker: {monster: 1}
      defender: {}
      attacker_card: practice
      defender_card: practice
      settlement: town
      homeland: no
    expect:
      winner: attacker
      attacker: {active: {monster: 1}, routed: {}}
      defender: {active: {}, routed: {}}
