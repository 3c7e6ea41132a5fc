# yaml-language-server: $schema=../../schema/topic.schema.json
title: Überblick
source: Rundenablauf

rulings:
  what_army_units_are:
    reason: >-
      Die Spielhilfe erklärt den Begriff nicht. Helden führt sie getrennt auf, und Monster lassen
      sich nicht rekrutieren. Beide gelten deshalb nicht als Armeeeinheiten.

types:
  Count: {label: Anzahl, type: 0..99}
  Total: {label: Gesamtzahl, type: 0..9999}
  Phase:
    label: Phase
    choice:
      council: Rat der Zauberer
      economy: Wirtschaftsphase
      individual: Individuelle Phase
      supply: Unterhaltsphase
  Activity:
    label: Schritt
    choice:
      refill_stars: Sterne auffüllen
      draw_cards: Aktionskarten ziehen
      hold_council: Abstimmen
      gather: Ernten
      recruit_and_build: Rekrutieren und bauen
      buy_stars: Sterne kaufen
      go_questing: Auf die Suche gehen
      move_armies: Armeen bewegen
      fight_battles: Schlachten schlagen
      pay_upkeep: Unterhalt zahlen
  PhaseRules:
    label: Ablauf einer Phase
    fields:
      steps: {label: Schritte, type: list of 1..20 Activity}
      simultaneous: {label: Alle gleichzeitig, type: yes/no}
  Resource:
    label: Rohstoff
    source: 4 Unterhaltsphase
    choice:
      grain: {label: Getreide, amount: "{n} Getreide"}
      wood: {label: Holz, amount: "{n} Holz"}
      iron: {label: Eisen, amount: "{n} Eisen"}
  Resources: {label: Rohstoffe, source: 4 Unterhaltsphase, counts: Resource, each: 0..999999}
  Unit:
    label: Einheit
    source: 3c Kampf
    choice:
      footman:
        label: Fußsoldat
        amount: "{n, plural, one {# Fußsoldat} other {# Fußsoldaten}}"
      archer:
        label: Bogenschütze
        amount: "{n, plural, one {# Bogenschütze} other {# Bogenschützen}}"
      cavalry:
        label: Kavallerie
        amount: "{n, plural, one {# Kavallerist} other {# Kavalleristen}}"
      monster:
        label: Monster
        amount: "{n} Monster"
  Army: {label: Armee, source: 3c Kampf, counts: Unit, each: 0..99}
  Settlement:
    label: Siedlung
    source: 2b Rekrutierung und Bau
    choice: {none: Keine Siedlung, town: Stadt, city: Großstadt}
  Building:
    label: Bauwerk
    source: 2b Rekrutierung und Bau
    part_of: Settlement
    only: [town, city]
  Terrain:
    label: Gelände
    source: 2b Rekrutierung und Bau
    choice: {plains: Ebene, desert: Wüste, forest: Wald, mountain: Berge}
  People:
    label: Volk
    source: 2b Rekrutierung und Bau
    basis: ruling
    reason: >-
      Die Spielhilfe nennt nur Zwerge und Elfen beim Namen. Die übrigen Völker sind ergänzt und
      haben hier keine Sonderrechte.
    choice:
      humans: Menschen
      barbarians: Barbaren
      orcs: Orks
      dwarves: Zwerge
      elves: Elfen
      undead: Untote
  Precedence:
    label: Reihenfolge
    source: 1c Der Rat
    choice: {earlier: Vor dem Mitspieler, later: Nach dem Mitspieler, roll_again: Neu würfeln}

values:
  phase_order:
    label: Reihenfolge der Phasen
    type: order of Phase
    value: [council, economy, individual, supply]
  phases:
    label: Die Phasen und ihre Schritte
    by: {phase: Phase}
    type: PhaseRules
    rows:
      council: {steps: [refill_stars, draw_cards, hold_council], simultaneous: yes}
      economy: {steps: [gather, recruit_and_build, buy_stars], simultaneous: yes}
      individual: {steps: [go_questing, move_armies, fight_battles], simultaneous: no}
      supply: {steps: [pay_upkeep], simultaneous: yes}
  combat_die:
    label: Würfel
    source: 3c Kampf
    basis: ruling
    reason: >-
      Die Spielhilfe schreibt nur „W“. Bekannt ist der Würfel für die Truppensammlung; er gilt
      hier für jeden Wurf.
    type: die
    value: W10
  is_army_unit:
    label: Zählt als Armeeeinheit
    source: 2b Rekrutierung und Bau
    ruling: what_army_units_are
    by: {unit: Unit}
    type: yes/no
    rows: {footman: yes, archer: yes, cavalry: yes, monster: no}

rules:
  phases_of_round:
    label: Phasen einer Spielrunde
  steps_of:
    label: Schritte einer Phase
    inputs: {phase: Phase}
  is_simultaneous:
    label: Spielen alle gleichzeitig?
    inputs: {phase: Phase}
  army_units:
    label: Zahl der Armeeeinheiten
    source: 2b Rekrutierung und Bau
    ruling: what_army_units_are
    inputs: {army: Einheiten}

constraints:
  every_activity_has_a_phase: Jeder Schritt der Spielrunde gehört zu einer Phase.

text:
  about_the_game:
    label: Worum es geht
    text: >-
      In Battlemist führst du ein Volk: Du erntest Rohstoffe, stellst Armeen auf, baust Städte,
      schickst Helden auf die Suche nach Artefakten und kaufst Sterne. Dieses Heft begleitet dich
      durch eine Spielrunde. Aufbau und Spielende behandelt es nicht. Was ein Gebiet abwirft, wie
      weit deine Einheiten ziehen und wie gut sie kämpfen, entnimmst du dem Spielmaterial.
  the_round:
    label: Die Spielrunde
    text: >-
      Jede Spielrunde durchläuft der Reihe nach diese Phasen: {phase_order}. Die Tabelle zeigt
      ihre Schritte und ob ihr sie gleichzeitig oder nacheinander spielt.
    show: [phases]
  terms:
    label: Würfel und Begriffe
    basis: ruling
    reason: Die Spielhilfe setzt den Würfel und diese Begriffe als bekannt voraus.
    text: >-
      Gewürfelt wird immer mit einem {combat_die}. „Siedlung“ steht für eine Stadt oder eine
      Großstadt. Nur Armeeeinheiten kontrollieren Gebiete und zählen für das Stapellimit; welche
      Einheiten das sind, zeigt die Tabelle. Helden gehören nie dazu.
    show: [is_army_unit]
