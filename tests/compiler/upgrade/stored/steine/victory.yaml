# yaml-language-server: $schema=../../schema/topic.schema.json
title: Die Wertung
source: Siegpunkte

types:
  Goal:
    label: Ziel
    choice:
      most_stones: Die meisten Steine
      none_saved: Keinen Stein entkommen lassen
      leader_killed: Den Anführer getötet
  Standing:
    label: Stand eines Spielers am Ende
    fields:
      carried: {label: Auf dem Spielfeld getragene Steine, type: Count}
      saved: {label: Beim Rückzug gerettete Steine, type: Count}
      retreated: {label: Hat sich zurückgezogen, type: yes/no}
      killed_leader: {label: Hat den gegnerischen Anführer getötet, type: yes/no}
  Score:
    label: Endstand
    fields:
      first: {label: Siegpunkte des ersten Spielers, type: Count}
      second: {label: Siegpunkte des zweiten Spielers, type: Count}
      winner: {label: Sieger, type: Winner}

values:
  victory_points:
    label: Siegpunkte
    by: {goal: Goal}
    type: 0..20
    rows: {most_stones: 1, none_saved: 1, leader_killed: 1}
  retreat_required:
    label: „Keinen Stein entkommen lassen“ setzt einen Rückzug des Gegners voraus
    basis: ruling
    reason: >-
      Nach dem Wortlaut genügt es, dass der Gegner keinen Stein gerettet hat, auch wenn er sich nie
      zurückziehen musste.
    type: yes/no
    value: no

rules:
  stones_owned:
    label: Steine im Besitz eines Spielers
    basis: ruling
    reason: Die Vorlage sagt nur „Besitz“. Dazu zählen getragene und gerettete Steine.
    inputs: {standing: Stand des Spielers}
  achieves:
    label: Hat der Spieler das Ziel erreicht?
    basis: ruling
    reason: >-
      Bei gleich vielen Steinen hat keiner die meisten. Der Anführer zählt nur, wenn der Gegner ihn
      getötet hat, nicht nach einem Tod durch die Steinprobe.
    inputs: {goal: Ziel, own: Stand des Spielers, opponent: Stand des Gegners}
  points_earned:
    label: Siegpunkte eines Spielers
    inputs: {own: Stand des Spielers, opponent: Stand des Gegners}
  score:
    label: Endstand und Sieger
    source: Siegbedingungen und Siegpunkte
    basis: ruling
    reason: Für gleich viele Siegpunkte nennt die Vorlage keine Entscheidung, also gewinnt niemand.
    inputs: {first: Stand des ersten Spielers, second: Stand des zweiten Spielers}

text:
  scoring:
    label: Siegpunkte zählen
    text: Nach der letzten Runde prüft jeder für sich, welche dieser Ziele er erreicht hat.
    show: [victory_points]
  goal_most_stones:
    label: Die meisten Steine
    basis: ruling
    reason: "Die Vorlage sagt nur „Besitz“. Dazu zählen getragene und gerettete Steine."
    text: >-
      Zählt die Steine, die eure Figuren auf dem Spielfeld tragen, und die geretteten zusammen.
      Steine auf Markern gehören niemandem. Wer mehr hat als der Gegner, erhält
      {victory_points.most_stones, plural, one {# Siegpunkt} other {# Siegpunkte}}. Bei Gleichstand
      gehen beide leer aus.
  goal_none_saved:
    label: Keinen Stein entkommen lassen
    basis: ruling
    reason: "Nach dem Wortlaut genügt es, dass der Gegner keinen Stein gerettet hat, auch wenn er sich nie zurückziehen musste."
    text: >-
      Hat der Gegner keinen einzigen Stein über seine Tischkante gerettet, ist das
      {victory_points.none_saved, plural, one {# Siegpunkt} other {# Siegpunkte}} wert.
      {retreat_required, select, yes {Das gilt nur, wenn seine Armee den Rückzug angetreten hat.}
      other {Das gilt auch, wenn seine Armee nie den Rückzug angetreten hat.}} Dieses Ziel können
      beide Spieler zugleich erreichen.
  goal_leader_killed:
    label: Den Anführer getötet
    basis: ruling
    reason: "Bei gleich vielen Steinen hat keiner die meisten. Der Anführer zählt nur, wenn der Gegner ihn getötet hat, nicht nach einem Tod durch die Steinprobe."
    text: >-
      Deckt auf, wer eure Anführer waren. Wer den des Gegners getötet hat, erhält
      {victory_points.leader_killed, plural, one {# Siegpunkt} other {# Siegpunkte}}. Ein Anführer,
      der geflohen oder an der Steinprobe gestorben ist, bringt nichts ein.
  winning:
    label: Wer gewinnt
    source: Siegbedingungen
    basis: ruling
    reason: "Für gleich viele Siegpunkte nennt die Vorlage keine Entscheidung, also gewinnt niemand."
    text: Wer mehr Siegpunkte hat, gewinnt. Habt ihr gleich viele, endet die Partie unentschieden.
