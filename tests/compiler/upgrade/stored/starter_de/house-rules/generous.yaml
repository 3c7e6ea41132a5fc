# Eine Hausregel ändert Werte und lässt das Paket, wie es ist. Probiere: regelwerk test --with generous
label: Großzügige Lasten
text: Alle tragen mehr.
values:
  load_limit: 5
examples:
  travel:
    - {given: {load: 5}, dice: [6, 6], expect: 7}
