title: Main
source: Notes
types:
  Unit: {label: Unit, choice: {archer: Archer, knight: Knight}}
  Army: {label: Army, counts: Unit, each: 0..9}
values:
  bonus: {label: Bonus, type: -3..3, value: +1}
  steps: {label: Steps, type: list of 2 (-3..3), value: [-1, +1]}
  large: {label: Large die, type: die, value: W100}
  losses: {label: Losses, type: order of Unit, value: [archer, knight]}
rules:
  total: {label: Total}
  hits: {label: Hits}
  taken: {label: Taken}
