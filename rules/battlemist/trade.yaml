# yaml-language-server: $schema=../../schema/topic.schema.json
title: Handel und Zauber
source: Handel

rulings:
  cities_are_a_minimum:
    reason: >-
      Die Zahl der Großstädte gilt als Mindestzahl, denn eine weitere Großstadt soll den Kurs nicht
      verschlechtern.

values:
  bank_rate: {label: Tauschkurs der Bank, type: 1..20, value: 3}
  city_rate: {label: Tauschkurs mit Großstädten, type: 1..20, value: 2}
  cities_for_city_rate:
    label: Großstädte für den besseren Kurs
    ruling: cities_are_a_minimum
    type: 1..20
    value: 2
  caravan_phase: {label: Phase für die Karawane, type: Phase, value: council}
  caravan_rounds: {label: Dauer der Karawane in Spielrunden, type: 1..20, value: 1}

rules:
  trade_rate:
    label: Tauschkurs bei der Bank
    ruling: cities_are_a_minimum
    inputs: {cities: Eigene Großstädte}
  bank_price:
    label: Preis eines Tauschs mit der Bank
    inputs: {wanted: Gewünschte Rohstoffe, cities: Eigene Großstädte}
  may_play_caravan:
    label: Darf die Karawane gespielt werden?
    inputs: {phase: Laufende Phase}
  may_trade_with_player:
    label: "Dürfen die Spieler miteinander handeln?"
    inputs:
      caravan: Eine Karawane verbindet die beiden
      rounds_passed: Seither beendete Spielrunden

text:
  bank_trade:
    label: Mit der Bank tauschen
    ruling: cities_are_a_minimum
    text: >-
      Die Bank tauscht mit dir, wann immer du willst: Für jeden Rohstoff, den du nimmst, gibst du
      {bank_rate, plural, one {# Rohstoff} other {# Rohstoffe}} ab. Besitzt du mindestens
      {cities_for_city_rate, plural, one {# Großstadt} other {# Großstädte}}, gibst du stattdessen
      {city_rate, plural, one {# Rohstoff} other {# Rohstoffe}} ab.
  caravan_trade:
    label: Die Karawane
    text: >-
      Um mit einem Mitspieler zu handeln, brauchst du die Aktionskarte „Karawane“. Spiele sie in
      der Phase „{caravan_phase}“ aus und wähle deinen Handelspartner. Danach dürft ihr beide
      {caravan_rounds, plural, one {# Spielrunde} other {# Spielrunden}} lang Rohstoffe tauschen,
      wie es euch gefällt.
  spells:
    label: Zaubersprüche
    source: Zaubersprüche
    text: Wie du zauberst und was es kostet, steht nicht in diesem Heft, sondern auf einem eigenen Blatt.
