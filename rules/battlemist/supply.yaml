# yaml-language-server: $schema=../../schema/topic.schema.json
title: Die Unterhaltsphase
source: 4 Unterhaltsphase

rulings:
  unpaid_upkeep:
    reason: >-
      Welche Einheiten gehen, wählt ihr Besitzer. Für eine unbezahlte Siedlung nennt die Spielhilfe
      keine Strafe; sie kostet deshalb auch keine Einheit.

values:
  unit_upkeep:
    label: Unterhalt je Einheit
    basis: ruling
    reason: Die Spielhilfe verlangt Unterhalt für Armeeeinheiten. Monster gelten nicht als solche.
    by: {unit: Unit}
    type: Resources
    rows:
      footman: {grain: 1, wood: 0, iron: 0}
      archer: {grain: 1, wood: 0, iron: 0}
      cavalry: {grain: 1, wood: 0, iron: 1}
      monster: {grain: 0, wood: 0, iron: 0}
  settlement_upkeep:
    label: Unterhalt je Siedlung
    type: Resources
    value: {grain: 0, wood: 1, iron: 1}

rules:
  upkeep:
    label: Unterhalt
    inputs: {army: Alle eigenen Einheiten, settlements: Eigene Städte und Großstädte}
  shortfall:
    label: Rohstoffe, die für den Unterhalt fehlen
    inputs:
      army: Alle eigenen Einheiten
      settlements: Eigene Städte und Großstädte
      stock: Vorrat
  removal_suffices:
    label: Sind die übrigen Einheiten versorgt?
    ruling: unpaid_upkeep
    inputs: {army: Alle eigenen Einheiten, removed: Entfernte Einheiten, stock: Vorrat}

refusals:
  not_in_army: Du kannst nur Einheiten entfernen, die du hast.

text:
  paying_upkeep:
    label: Unterhalt zahlen
    text: >-
      Jetzt versorgst du dein Reich. Jede deiner Siedlungen kostet {settlement_upkeep}. Was deine
      Einheiten brauchen, zeigt die Tabelle. Helden kosten nichts.
    show: [unit_upkeep]
  shortage:
    label: Wenn der Vorrat nicht reicht
    ruling: unpaid_upkeep
    text: >-
      Kannst du nicht alle Einheiten versorgen, nimmst du Einheiten deiner Wahl vom Spielplan, bis
      dein Vorrat für die übrigen reicht. Eine Siedlung, deren Unterhalt du nicht aufbringen
      kannst, bleibt ohne Strafe stehen.
