label: Billige Schützen
text: Bogenschützen brauchen weniger Holz.
values:
  cost.archer.wood: 1
examples:
  wood_for:
    - {given: {unit: archer}, expect: 1}
