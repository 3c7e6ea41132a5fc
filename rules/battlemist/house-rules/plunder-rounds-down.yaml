# yaml-language-server: $schema=../../../schema/house-rule.schema.json
label: Plündern rundet ab
text: Beim Plündern wird der Anteil des Wurfs abgerundet. Ein schlechter Wurf kann so ohne Beute bleiben.
values:
  plunder_rounding: down
examples:
  plunder:
    - {given: {settlement: town}, dice: [1], expect: 0}
    - {given: {settlement: town}, dice: [2], expect: 1}
    - {given: {settlement: town}, dice: [10], expect: 5}
    - {given: {settlement: city}, dice: [1], expect: 2}
    - {given: {settlement: city}, dice: [7], expect: 5}
