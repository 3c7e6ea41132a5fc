# yaml-language-server: $schema=../../../schema/examples.schema.json
# The single steps of a battle. A side that names no routed units, bonus or dead has none.

defence_bonus:
  - {given: {settlement: none, homeland: no}, expect: 0}
  - {given: {settlement: town, homeland: no}, expect: 1, quoted: 3c Kampf}
  - {given: {settlement: city, homeland: no}, expect: 2, quoted: 3c Kampf}
  - {given: {settlement: none, homeland: yes}, expect: 2, quoted: 3c Kampf}
  - {given: {settlement: town, homeland: yes}, expect: 2}
  - {given: {settlement: city, homeland: yes}, expect: 2}

enter_battle:
  - given: {army: {footman: 2, archer: 1}, card: practice, bonus: 1}
    expect: {card: practice, active: {footman: 2, archer: 1}, routed: {}, bonus: 1}

is_out:
  - {given: {side: {card: practice, active: {monster: 1}}}, expect: no}
  - {given: {side: {card: practice, active: {}, routed: {footman: 2}}}, expect: yes}
  - given: {side: {card: practice, active: {footman: 99}, routed: {footman: 1}}}
    refused: side_is_one_army

rally:
  # Nobody has fled, so nobody rolls.
  - given: {side: {card: practice, active: {archer: 1}}}
    expect: {card: practice, active: {archer: 1}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [1]
    expect: {card: practice, active: {archer: 1}, routed: {footman: 4}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [4]
    expect: {card: practice, active: {archer: 1}, routed: {footman: 4}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [5]
    expect: {card: practice, active: {footman: 1, archer: 1}, routed: {footman: 3}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [6]
    expect: {card: practice, active: {footman: 1, archer: 1}, routed: {footman: 3}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [7]
    expect: {card: practice, active: {footman: 2, archer: 1}, routed: {footman: 2}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [8]
    expect: {card: practice, active: {footman: 2, archer: 1}, routed: {footman: 2}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [9]
    expect: {card: practice, active: {footman: 3, archer: 1}, routed: {footman: 1}}
  - given: {side: {card: practice, active: {archer: 1}, routed: {footman: 4}}}
    dice: [10]
    expect: {card: practice, active: {footman: 3, archer: 1}, routed: {footman: 1}}
  # No more return than have fled.
  - given: {side: {card: practice, active: {archer: 1}, routed: {cavalry: 1}}}
    dice: [10]
    expect: {card: practice, active: {archer: 1, cavalry: 1}}
  # They return in the order of losses, and the bonus does not help.
  - given: {side: {card: practice, active: {footman: 1}, routed: {archer: 1, monster: 1}, bonus: 2}}
    dice: [6]
    expect: {card: practice, active: {footman: 1, archer: 1}, routed: {monster: 1}, bonus: 2}

is_overrun:
  - {given: {killed_last_round: 2, active_footmen: 0}, expect: yes}
  - {given: {killed_last_round: 1, active_footmen: 0}, expect: no}
  - {given: {killed_last_round: 3, active_footmen: 0}, expect: yes}
  - {given: {killed_last_round: 3, active_footmen: 1}, expect: no}

overrun:
  - given: {side: {card: practice, active: {monster: 2}, routed: {footman: 1}, killed_last_round: 2}}
    expect: {card: practice, active: {}, routed: {footman: 1, monster: 2}}
  - given: {side: {card: practice, active: {footman: 1, archer: 2}, killed_last_round: 2}}
    expect: {card: practice, active: {footman: 1, archer: 2}}

fighters:
  - {given: {active: {footman: 1, archer: 3}, step: archers}, expect: {archer: 2}, quoted: 3c Kampf}
  - {given: {active: {archer: 1, cavalry: 3}, step: cavalry}, expect: {cavalry: 2}, quoted: 3c Kampf}
  - {given: {active: {footman: 4, cavalry: 1}, step: melee}, expect: {footman: 3}, quoted: 3c Kampf}
  - given: {active: {footman: 3, monster: 2}, step: melee}
    expect: {footman: 1, monster: 2}
    under: fighting
    text: >-
      Auf deiner Seite sind {active} im Einsatz. Im {step} würfeln davon {result}.
  - {given: {active: {footman: 3}, step: archers}, expect: {}}
  - {given: {active: {footman: 3}, step: rally}, refused: out_of_range}

strike:
  # For each unit: just below and at its rout value, then just below and at its kill value.
  - given: {side: {card: practice, active: {footman: 2}}, step: melee}
    dice: [5, 6]
    expect: {kill: 0, rout: 1}
  - given: {side: {card: practice, active: {footman: 2}}, step: melee}
    dice: [8, 9]
    expect: {kill: 1, rout: 1}
  - given: {side: {card: practice, active: {archer: 2}}, step: archers}
    dice: [6, 7]
    expect: {kill: 0, rout: 1}
  - given: {side: {card: practice, active: {archer: 2}}, step: archers}
    dice: [8, 9]
    expect: {kill: 1, rout: 1}
  - given: {side: {card: practice, active: {cavalry: 2}}, step: cavalry}
    dice: [4, 5]
    expect: {kill: 0, rout: 1}
  - given: {side: {card: practice, active: {cavalry: 2}}, step: cavalry}
    dice: [7, 8]
    expect: {kill: 1, rout: 1}
  - given: {side: {card: practice, active: {monster: 2}}, step: melee}
    dice: [3, 4]
    expect: {kill: 0, rout: 1}
  - given: {side: {card: practice, active: {monster: 2}}, step: melee}
    dice: [6, 7]
    expect: {kill: 1, rout: 1}
  # The bonus is added to every die.
  - given: {side: {card: practice, active: {footman: 3}, bonus: 2}, step: melee}
    dice: [3, 4, 7]
    expect: {kill: 1, rout: 1}
  # Footmen roll before monsters.
  - given: {side: {card: practice, active: {footman: 1, monster: 1}}, step: melee}
    dice: [5, 7]
    expect: {kill: 1, rout: 0}
  # Routed units do not fight.
  - given: {side: {card: practice, active: {footman: 1}, routed: {archer: 2}}, step: archers}
    expect: {kill: 0, rout: 0}

loss_choices:
  - given: {side: {card: practice, active: {footman: 1, archer: 1, cavalry: 1}}, step: archers}
    expect: [footman, cavalry]
  - given: {side: {card: practice, active: {archer: 2}, routed: {footman: 1}}, step: archers}
    expect: [archer]
  - given: {side: {card: practice, active: {footman: 1, archer: 1, cavalry: 1}}, step: cavalry}
    expect: [cavalry]
  - given: {side: {card: practice, active: {footman: 1, archer: 1}}, step: cavalry}
    expect: [footman, archer]
  - given: {side: {card: practice, active: {footman: 1, archer: 1, cavalry: 1, monster: 1}}, step: melee}
    expect: [footman, archer, cavalry, monster]
  # With nobody active, the same rule picks among the routed.
  - given: {side: {card: practice, active: {}, routed: {footman: 1, cavalry: 1}}, step: cavalry}
    expect: [cavalry]
  - given: {side: {card: practice, active: {}}, step: melee}
    expect: []

take_hit:
  - given: {side: {card: practice, active: {footman: 1, archer: 1}}, step: melee, hit: kill, unit: archer}
    expect: {card: practice, active: {footman: 1}, killed_this_round: 1}
  - given: {side: {card: practice, active: {footman: 1, archer: 1}}, step: melee, hit: rout, unit: archer}
    expect: {card: practice, active: {footman: 1}, routed: {archer: 1}}
  - given: {side: {card: practice, active: {}, routed: {archer: 2}}, step: melee, hit: rout, unit: archer}
    expect: {card: practice, active: {}, routed: {archer: 1}, killed_this_round: 1}
  - given: {side: {card: practice, active: {footman: 1, archer: 1}}, step: archers, hit: kill, unit: archer}
    refused: loss_not_allowed
  - given: {side: {card: practice, active: {footman: 1}}, step: melee, hit: kill, unit: monster}
    refused: loss_not_allowed

take_hits:
  # The kill is taken first, so it is the footman who dies.
  - given: {side: {card: practice, active: {footman: 1, cavalry: 2}}, step: melee, hits: {kill: 1, rout: 1}}
    expect: {card: practice, active: {cavalry: 1}, routed: {cavalry: 1}, killed_this_round: 1}
  # Once the cavalry is gone, the next hit falls elsewhere.
  - given: {side: {card: practice, active: {footman: 2, cavalry: 1}}, step: cavalry, hits: {rout: 2}}
    expect: {card: practice, active: {footman: 1}, routed: {footman: 1, cavalry: 1}}
  # The second rout kills the unit that the first one put to flight.
  - given: {side: {card: practice, active: {footman: 1}}, step: melee, hits: {rout: 2}}
    expect: {card: practice, active: {}, killed_this_round: 1}
  # Hits beyond the last unit are lost.
  - given: {side: {card: practice, active: {footman: 1}}, step: melee, hits: {kill: 3}}
    expect: {card: practice, active: {}, killed_this_round: 1}
  # The dead are counted only as far as being overrun needs.
  - given: {side: {card: practice, active: {footman: 4}}, step: melee, hits: {kill: 3}}
    expect: {card: practice, active: {footman: 1}, killed_this_round: 2}

end_round:
  - given: {side: {card: practice, active: {footman: 1}, killed_this_round: 2}}
    expect: {card: practice, active: {footman: 1}, killed_last_round: 2}

battle_winner:
  - given: {attackers: {card: practice, active: {archer: 1}}, defenders: {card: practice, active: {}}}
    expect: attacker
  - given: {attackers: {card: practice, active: {}}, defenders: {card: practice, active: {archer: 1}}}
    expect: defender
  - given: {attackers: {card: practice, active: {}}, defenders: {card: practice, active: {}}}
    expect: nobody
