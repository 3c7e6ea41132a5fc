title: Reise
source: Kapitel 2
values:
  carry_limit: {label: Tragelimit, type: 1..9, value: 3}
  toll: {label: Zoll, by: {load: 1..3}, type: 0..9, rows: {1: 0, 2: 1, 3: 4}}
  travel_die: {label: Reisewürfel, type: die, value: W6}
  pace: {label: Tempo, by: {rolled: 1..6}, type: 0..9, rows: {1-4: 1, 5-6: 2}}
  share: {label: Anteil, type: fraction 0..2, value: 1}
  may_rest: {label: Rast erlaubt, type: yes/no, value: no}
rules:
  toll_for: {label: Zoll einer Last}
  march: {label: Marsch}
  loot: {label: Beute}
  rests: {label: Rast}
refusals:
  too_heavy: Das ist zu schwer.
