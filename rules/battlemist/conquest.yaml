# yaml-language-server: $schema=../../schema/topic.schema.json
title: Erobern und plündern
source: 3c Kampf, Plünderung

rulings:
  plunder_formula:
    reason: >-
      Die Formel ist im Scan beschädigt. Das Zeichen vor dem Würfel wird als Bruch gelesen: Es gibt
      einen gerundeten Anteil des Wurfs, dazu die zusätzliche Beute der Siedlung.

types:
  Rounding:
    label: Rundung
    choice: {up: Aufrunden, down: Abrunden}

values:
  plunder_share:
    label: Anteil des Wurfs beim Plündern
    ruling: plunder_formula
    type: fraction 0..10
    value: 1/2
  plunder_rounding:
    label: Rundung beim Plündern
    basis: ruling
    reason: Die Spielhilfe sagt nicht, wie gerundet wird. Beim Aufrunden geht niemand leer aus.
    type: Rounding
    value: up
  plunder_bonus:
    label: Zusätzliche Beute
    by: {building: Building}
    type: 0..99
    rows: {town: 0, city: 2}

rules:
  settlement_after_conquest:
    label: Was nach der Eroberung stehen bleibt
    inputs: {settlement: Eroberte Siedlung, plundered: Der Sieger plündert}
  plunder:
    label: Erbeutete Rohstoffe
    ruling: plunder_formula
    inputs: {settlement: Geplünderte Siedlung}

refusals:
  nothing_to_plunder: Ohne Stadt oder Großstadt gibt es nichts zu plündern.

text:
  taking_a_settlement:
    label: Eine Siedlung erobern
    text: >-
      Fällt dir eine gegnerische Siedlung in die Hände, hast du die Wahl: Entweder gehört sie von
      nun an dir, oder du plünderst sie und nimmst sie vom Spielplan.
  plundering:
    label: Plündern
    ruling: plunder_formula
    text: >-
      Wirf einen {combat_die}, nimm {plunder_share, number, percent} des Ergebnisses und runde
      {plunder_rounding, select, up {auf} other {ab}}. Zähle die zusätzliche Beute aus der Tabelle
      hinzu. So viele Rohstoffe deiner Wahl erhältst du.
    show: [plunder_bonus]

scenarios:
  town_plundered: {label: Beute aus einer Stadt, rule: plunder, given: {settlement: town}}
