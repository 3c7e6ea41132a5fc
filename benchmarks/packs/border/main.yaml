title: Border battle
source: The benchmarks
types:
  Troop:
    label: Troop
    fields:
      armies: {label: Armies, type: 0..900}
      attacks: {label: Attacks, type: yes/no}
  Losses:
    label: Losses
    fields:
      attacking: {label: When attacking, type: 0..3}
      defending: {label: When defending, type: 0..3}
  Victor: {label: Winner, choice: {attacker: Attacker, defender: Defender}}
rules:
  border_battle: {label: Border battle}
