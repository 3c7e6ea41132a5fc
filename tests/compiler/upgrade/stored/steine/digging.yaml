# yaml-language-server: $schema=../../schema/topic.schema.json
title: Graben und Tragen
source: Sonderregeln, Steine der Macht

values:
  carry_limit: {label: Tragelimit, type: 1..9, value: 3}
  stones_per_dig:
    label: Steine je Grabung
    by: {figure: Figure}
    type: Stones
    rows: {inner_alchemist: 3, outer_alchemist: 2, fighter: 1}

rules:
  may_dig:
    label: Darf die Figur graben?
    basis: ruling
    reason: >-
      Was „frei von Gegnern“ heißt, erklärt die Vorlage nicht. Gemeint ist: ohne Basenkontakt zu
      einer gegnerischen Figur. Das Graben begrenzt sie nur durch seine Kosten, also ist es mehrmals
      erlaubt.
    inputs:
      spot: Standort der Figur
      touches_enemy: In Basenkontakt mit einem Gegner
      action_points: Übrige Aktionspunkte
      retreating: Ihre Armee zieht sich zurück
  digs_affordable:
    label: Für wie viele Grabungen reichen die Aktionspunkte?
    basis: ruling
    reason: "Was „frei von Gegnern“ heißt, erklärt die Vorlage nicht. Gemeint ist: ohne Basenkontakt zu einer gegnerischen Figur. Das Graben begrenzt sie nur durch seine Kosten, also ist es mehrmals erlaubt."
    inputs: {action_points: Übrige Aktionspunkte}
  stones_found:
    label: Steine, die eine Grabung freilegt
    inputs: {figure: Grabende Figur}
  room_left:
    label: Steine, die eine Figur noch aufnehmen kann
    inputs: {carried: Getragene Steine}
  dig_yield:
    label: Steine, die eine Grabung höchstens einbringt
    inputs: {figure: Grabende Figur, carried: Getragene Steine}
  stones_after_dig:
    label: Getragene Steine nach einer Grabung
    inputs:
      figure: Grabende Figur
      carried: Getragene Steine
      wanted: Gewünschte Steine

refusals:
  too_many_stones: >-
    Eine Figur trägt höchstens {carry_limit, plural, one {# Stein} other {# Steine}} der Macht.
  more_than_dug: So viele Steine bringt diese Grabung der Figur nicht ein.

text:
  how_to_dig:
    label: Graben
    basis: ruling
    reason: >-
      Was „frei von Gegnern“ heißt, erklärt die Vorlage nicht. Gemeint ist: ohne Basenkontakt zu
      einer gegnerischen Figur. Das Graben begrenzt sie nur durch seine Kosten, also ist es mehrmals
      erlaubt.
    text: >-
      Zum Graben muss eine Figur in der Ausgrabungsstätte stehen und darf keinen Basenkontakt zu
      einem Gegner haben. Jede Grabung kostet
      {action_cost.dig, plural, one {# Aktionspunkt} other {# Aktionspunkte}}; solange die Punkte
      reichen, darf die Figur weitergraben. Wie viel sie findet, hängt davon ab, wer sie ist.
    show: [stones_per_dig]
  carrying:
    label: Das Tragelimit
    text: >-
      Mehr als {carry_limit, plural, one {# Stein} other {# Steine}} der Macht darf keine Figur
      tragen, ganz gleich, woher sie stammen. Niemand muss seinen ganzen Fund mitnehmen: Wer die
      Steinprobe scheut, lässt Steine liegen.
