# yaml-language-server: $schema=../../schema/topic.schema.json
title: Armeen bewegen
source: 3b Bewegung

rulings:
  only_army_units_stack:
    reason: >-
      Die Spielhilfe spricht nur von Einheiten; gemeint sind dem Abschnitt nach Armeeeinheiten.

values:
  stops_movement:
    label: Gelände, das zum Halten zwingt
    by: {terrain: Terrain}
    type: yes/no
    rows: {plains: no, desert: no, forest: yes, mountain: yes}
  stack_limit: {label: Stapellimit, type: 1..99, value: 10}

rules:
  must_stop:
    label: Endet die Bewegung in diesem Gebiet?
    inputs: {terrain: Gelände, enemy_units: Gegnerische Einheiten im Gebiet}
  may_move_on:
    label: Darf die Einheit weiterziehen?
    basis: ruling
    reason: >-
      Die Bewegungswerte fehlen in der Spielhilfe und werden angegeben. Zum Halten zwingt nur ein
      Gebiet, das die Einheit betritt, nicht das, in dem sie startet.
    inputs:
      areas_moved: Schon gezogene Gebiete
      allowance: Bewegungswert laut Rassekarte
      terrain: Gelände, in dem die Einheit steht
      enemy_units: Gegnerische Einheiten im Gebiet
  stack_allowed:
    label: Ist das Stapellimit eingehalten?
    ruling: only_army_units_stack
    inputs: {army: Eigene Einheiten im Gebiet}

text:
  marching:
    label: Ziehen und halten
    text: >-
      Wie weit eine Einheit ziehen darf, steht auf deiner Rassekarte. Ihre Bewegung endet
      vorzeitig, sobald sie ein Gebiet betritt, in dem gegnerische Einheiten stehen oder dessen
      Gelände sie zum Halten zwingt.
    show: [stops_movement]
  stacking:
    label: Das Stapellimit
    ruling: only_army_units_stack
    text: >-
      Wenn du alle Bewegungen abgeschlossen hast, darfst du in keinem Gebiet mehr als
      {stack_limit, plural, one {# Armeeeinheit} other {# Armeeeinheiten}} haben. Unterwegs gilt
      diese Grenze nicht.
