# yaml-language-server: $schema=../../../schema/examples.schema.json
settlement_after_conquest:
  - {given: {settlement: town, plundered: no}, expect: town}
  - {given: {settlement: city, plundered: no}, expect: city}
  - given: {settlement: city, plundered: yes}
    expect: none
    under: plundering
    text: >-
      Du eroberst eine {settlement} und {plundered, select, yes {plünderst} no {verschonst}} sie.
      Danach steht in dem Gebiet {result, select, none {keine Siedlung mehr} town {eine Stadt} city
      {eine Großstadt}}.

plunder:
  - {given: {settlement: town}, dice: [1], expect: 1}
  - {given: {settlement: town}, dice: [2], expect: 1}
  - given: {settlement: town}
    dice: [3]
    expect: 2
    under: plundering
    text: >-
      Du plünderst eine {settlement} und würfelst eine {dice}. Du erbeutest {result, plural, one {#
      Rohstoff} other {# Rohstoffe}}.
  - {given: {settlement: town}, dice: [10], expect: 5}
  - {given: {settlement: city}, dice: [1], expect: 3}
  - {given: {settlement: city}, dice: [7], expect: 6}
  - {given: {settlement: city}, dice: [10], expect: 7}
  - {given: {settlement: none}, refused: nothing_to_plunder}
