# yaml-language-server: $schema=../../schema/topic.schema.json
title: Der Spielablauf
source: Sonderregeln, Steine der Macht

types:
  Rounds: {label: Runden, source: "Sonderregeln, Es ist schon spät", type: 1..199}
  ActionPoints: {label: Aktionspunkte, type: 0..20}
  Action:
    label: Aktion
    choice:
      dig: Graben
      pick_up: Steine aufheben
      hand_over: Steine weitergeben

values:
  base_rounds:
    label: Runden vor dem Wurf
    source: Sonderregeln, Es ist schon spät
    type: 1..30
    value: 5
  length_die:
    label: Würfel für die Spieldauer
    source: Sonderregeln, Es ist schon spät
    type: die
    value: W6
  length_divisor:
    label: Teiler des Wurfs für die Spieldauer
    source: Sonderregeln, Es ist schon spät
    type: 1..10
    value: 2
  action_cost:
    label: Kosten in Aktionspunkten
    by: {action: Action}
    type: 1..10
    rows: {dig: 2, pick_up: 1, hand_over: 1}

rules:
  game_length:
    label: Spieldauer in Runden
    source: Sonderregeln, Es ist schon spät
    basis: ruling
    reason: >-
      Die Vorlage schreibt die Dauer wie eine feste Summe. Ihre Klammer zeigt aber, dass der zweite
      Summand ausgewürfelt wird.
  may_act:
    label: Kann die Figur die Aktion ausführen?
    source: Sonderregeln, Steine der Macht und Sichert die Steine
    inputs:
      action: Aktion
      action_points: Übrige Aktionspunkte
      retreating: Ihre Armee zieht sich zurück

text:
  duration:
    label: Die Spieldauer
    source: Sonderregeln, Es ist schon spät
    text: >-
      Gekämpft wird, bis es dunkel ist. Werft einen {length_die}, teilt das Ergebnis durch
      {length_divisor} und rundet auf. Zählt {base_rounds} hinzu: So viele Runden dauert die Partie.
  the_round:
    label: Eine Runde der Reihe nach
    text: >-
      Zuerst legt jede Figur, die zu viele Steine der Macht trägt, die Steinprobe ab. Dabei kann sie
      Schaden nehmen und ihre Steine einbüßen.

      Dann handeln die Figuren: Sie ziehen, kämpfen und wirken Formeln, graben nach Steinen, heben
      sie auf oder geben sie weiter. Sobald eine Armee mehr als {retreat_share, number, percent}
      ihrer Punkte verloren hat, bleibt ihren Figuren nur noch die Flucht.

      Zuletzt zählt ihr die Runde. Ist die Spieldauer noch nicht erreicht, beginnt die nächste.
  round_actions:
    label: Im Lauf der Runde
    text: >-
      Die Figuren handeln nach den Regeln des Grundspiels. Ihre Aktionspunkte dürfen sie auch für
      die folgenden Aktionen ausgeben, solange sich ihre Armee nicht zurückzieht.
    show: [action_cost]
  last_round:
    label: Nach der letzten Runde
    source: Siegbedingungen
    text: "Nach der letzten Runde endet die Partie, und ihr zählt die Siegpunkte."

scenarios:
  rounds_played: {label: Runden eines Spiels, rule: game_length}
