# yaml-language-server: $schema=../../schema/topic.schema.json
title: Die individuelle Phase
source: 3 Individuelle Phase

rulings:
  turn_order_ties:
    reason: >-
      Die Spielhilfe nennt weder die Richtung noch eine Regel für Gleichstände. Das höchste Ergebnis
      beginnt; bei Gleichstand wird neu gewürfelt.

types:
  TurnResult: {label: Ergebnis für die Zugreihenfolge, type: -999..1999}

values:
  shift_per_city:
    label: Spielraum beim Reihenfolgewurf, je Großstadt
    type: 0..9
    value: 1

rules:
  roll_for_turn:
    label: Wurf um die Zugreihenfolge
  shift_turn_roll:
    label: Durch Großstädte verändertes Ergebnis
    basis: ruling
    reason: >-
      Die Spielhilfe sagt nicht, ob alle Großstädte eingesetzt werden müssen. Erlaubt ist jede
      Änderung bis zu ihrer Zahl, in beide Richtungen.
    inputs:
      rolled: Gewürfelte Zahl
      cities: Eigene Großstädte
      shift: Gewünschte Änderung
  turn_order:
    label: Wer ist zuerst am Zug?
    ruling: turn_order_ties
    inputs: {own_result: Eigenes Ergebnis, other_result: Ergebnis des Mitspielers}

refusals:
  shift_too_large: Für eine so große Änderung des Wurfs hast du zu wenige Großstädte.

text:
  order_of_turns:
    label: Die Zugreihenfolge
    ruling: turn_order_ties
    text: >-
      Zu Beginn der Phase würfelt jeder. Für jede deiner Großstädte darfst du dein Ergebnis um bis
      zu {shift_per_city, plural, one {# Punkt} other {# Punkte}} erhöhen oder senken. Wer das
      höchste Ergebnis hat, beginnt, und die anderen folgen in absteigender Reihenfolge. Bei
      Gleichstand würfeln die Betroffenen neu.
  your_turn:
    label: Dein Zug
    text: "Bist du an der Reihe, spielst du nacheinander diese Schritte: {phases.individual.steps}."
