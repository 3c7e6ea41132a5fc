title: Main
source: Notes
values:
  hp: {label: Health, by: {level: 0..1}, type: 1..99, rows: {0: 5, 1: 7}}
  share: {label: Share, type: fraction 0..2, value: 1.5}
  digits: {label: Table die, type: die, value: W66}  # from the appendix
  spare: {label: Spare die, type: die, value: d6}
rules:
  hits: {label: Hits}
  best: {label: Best}
  capped: {label: Capped}
  joined: {label: Joined}
  loot: {label: Loot}
  search: {label: Search}
  health: {label: Health}
text:
  searching: {label: Searching, text: "Roll {digits}."}
