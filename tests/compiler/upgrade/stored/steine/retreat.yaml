# yaml-language-server: $schema=../../schema/topic.schema.json
title: Der Rückzug
source: Sonderregeln, Sichert die Steine

types:
  ArmyPoints: {label: Armeepunkte, type: 0..9999}

values:
  retreat_share:
    label: Anteil der Verluste, den eine Armee noch erträgt
    type: fraction 0..1
    value: 50%

rules:
  army_losses:
    label: Verlorene Punkte einer Armee
    inputs:
      start_points: Punkte zu Spielbeginn
      standing_points: Punkte der Figuren auf dem Spielfeld
      fled_points: Punkte der geflohenen Figuren
  must_retreat:
    label: Muss sich die Armee zurückziehen?
    basis: ruling
    reason: >-
      Die Schwelle gilt wörtlich: Sie zu erreichen genügt nicht, die Verluste müssen darüber liegen.
      Geflohene Figuren gehören nicht dazu.
    inputs: {start_points: Punkte zu Spielbeginn, lost_points: Verlorene Punkte}
  may_flee_at:
    label: Kann eine fliehende Figur das Spielfeld hier verlassen?
    inputs: {player: Ihr Spieler, spot: Standort der Figur}

refusals:
  more_than_fielded: Das sind mehr Punkte, als die Armee zu Spielbeginn hatte.

text:
  breaking_point:
    label: Wann eine Armee weicht
    text: >-
      Rechnet die Punktwerte eurer verlorenen Figuren zusammen. Sobald sie {retreat_share, number,
      percent} der Punkte übersteigen, mit denen die Armee angetreten ist, tritt sie den Rückzug an.
      Liegen die Verluste genau auf dieser Schwelle, hält sie noch stand.
  fleeing:
    label: Die Flucht
    text: >-
      Von da an kennen ihre Figuren nur noch ein Ziel: die eigene Tischkante. Sie geben jede Aktion
      dafür aus, das Spielfeld dort zu verlassen, und können also weder graben noch Steine aufheben
      oder weitergeben.
  saved_stones:
    label: Gerettete Steine
    text: >-
      Wer über die eigene Tischkante entkommt, geht nicht in die Verluste ein. Seine Steine sind
      gerettet: Legt sie beiseite, sie zählen bei der Wertung mit.
