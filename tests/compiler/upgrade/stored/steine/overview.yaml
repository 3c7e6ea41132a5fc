# yaml-language-server: $schema=../../schema/topic.schema.json
title: Überblick
source: Siegbedingungen

types:
  Count: {label: Anzahl, type: 0..99}
  Stones:
    label: Steine einer Figur
    source: Sonderregeln, Steine der Macht
    type: 0..9
  Figure:
    label: Figur
    source: Sonderregeln, Steine der Macht
    choice:
      inner_alchemist: Alchemist des inneren Kreises
      outer_alchemist: Alchemist des äußeren Kreises
      fighter: Kämpfer
  Winner:
    label: Sieger
    choice:
      first: Erster Spieler
      second: Zweiter Spieler
      nobody: Niemand
  Player: {label: Spieler, part_of: Winner, only: [first, second]}

text:
  aim:
    label: Worum es geht
    text: >-
      Mitten auf dem Schlachtfeld liegen Steine der Macht im Boden, und beide Armeen haben es auf
      sie abgesehen. Grabt sie aus, jagt sie dem Gegner ab und lasst ihn mit keinem davonkommen.
      Aber Vorsicht: Wer zu viele auf einmal trägt, den verletzen sie. Am Ende entscheiden
      Siegpunkte, die es für die Steine und für den Tod des gegnerischen Anführers gibt.
  base_game:
    label: Was ihr braucht
    basis: ruling
    reason: Die Vorlage setzt ein Grundspiel voraus, ohne dessen Regeln wiederzugeben.
    text: >-
      Dieses Szenario ergänzt euer Grundspiel. Von dort stammen die Armeen mit ihren Karten und
      Punktwerten und die Regeln für Aktionspunkte, Bewegung, Gelände, Kampf und alchemistische
      Formeln. Legt außerdem Würfel, ein Maßband, Spielsteine für die Steine der Macht und einige
      Marker bereit.
  figures:
    label: Alchemisten und Kämpfer
    source: Sonderregeln, Steine der Macht
    text: >-
      Im Umgang mit den Steinen unterscheiden sich Alchemisten des inneren und des äußeren Kreises
      von allen übrigen Figuren. Jede Figur, die kein Alchemist ist, heißt in diesen Regeln Kämpfer.
