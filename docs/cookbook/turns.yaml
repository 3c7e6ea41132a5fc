title: Turns and fights
source: Common mechanics
types:
  Fate: {label: Fate, choice: {stable: Stable, dead: Dead, revived: Revived}}
  Victor: {label: Winner, choice: {attacker: Attacker, defender: Defender}}
  Bout:
    label: End of a fight
    fields:
      lead: {label: Challenger's lead in health, type: -60..60}
      rounds: {label: Rounds fought, type: 0..10}
values:
  save_needed: {label: Roll needed for a death save, type: 2..19, value: 10}
  saves_to_settle: {label: Successes or failures that settle it, type: 1..6, value: 3}
  attack_dice: {label: Most dice for the attacker, type: 1..5, value: 3}
  defence_dice: {label: Most dice for the defender, type: 1..5, value: 2}
  bout_rounds: {label: Rounds of a fight, type: 1..10, value: 3}
  charge: {label: Extra damage of a charge, type: 0..6, value: 2}
rules:
  death_saves: {label: Death saves}
  push_your_luck: {label: Push your luck, inputs: {stop_at: Total to stop at}}
  border_battle:
    label: Border battle
    inputs: {attackers: Attacking armies, defenders: Defending armies}
  short_fight:
    label: Short fight
    inputs: {challenger: Challenger's health, holder: Holder's health}
