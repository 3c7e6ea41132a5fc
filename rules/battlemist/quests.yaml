# yaml-language-server: $schema=../../schema/topic.schema.json
title: Helden und ihre Suche
source: 3a Suche

rulings:
  quest_card_sequence:
    reason: >-
      Der Abschnitt ist lückenhaft. Er wird so gelesen, dass beim Aufbruch nur ein Abenteuer zählt
      und im Zielgebiet auf eine Begegnung die nächste Karte folgt.
  all_heroes_at_home:
    reason: >-
      Die Spielhilfe sagt nicht eindeutig, ob ein Held daheim genügt. Weil nach einem Todesfall alle
      heimkehren müssen, werden auch sonst alle verlangt.
  wounds_and_death:
    reason: >-
      Die Spielhilfe nennt keine Lebenspunkte; sie werden angegeben, und ein Held gewinnt nur
      zurück, was er verloren hat. Da nach einem Todesfall die Überlebenden für eine neue Suche
      heimkehren müssen, gilt die alte als beendet.

types:
  Life: {label: Lebenspunkte, type: 1..99}
  QuestStage:
    label: Stand der Suche
    choice: {setting_out: Beim Aufbruch, at_target: Im Zielgebiet}
  QuestCard:
    label: Suchkarte
    choice: {adventure: Abenteuer, encounter: Begegnung, artefact: Artefakt}
  QuestEffect:
    label: Wirkung einer Suchkarte
    choice:
      draw_again: Nächste Karte aufdecken
      new_target: Neues Zielgebiet
      resolve_and_draw: Austragen, dann nächste Karte aufdecken
      quest_ends: Die Suche endet

values:
  quest_cards:
    label: Was eine Suchkarte bewirkt
    ruling: quest_card_sequence
    by: {stage: QuestStage, drawn: QuestCard}
    type: QuestEffect
    rows:
      setting_out: {adventure: new_target, encounter: draw_again, artefact: draw_again}
      at_target: {adventure: new_target, encounter: resolve_and_draw, artefact: quest_ends}
  hero_movement: {label: Zugweite eines Helden, type: 1..20, value: 3}
  healing_per_round: {label: Genesung je Runde, type: 0..20, value: 1}

rules:
  may_start_quest:
    label: Darf eine neue Suche beginnen?
    ruling: all_heroes_at_home
    inputs:
      heroes_at_home: Helden, die zu Beginn der Phase im Heimatgebiet stehen
      heroes_away: Helden, die zu Beginn der Phase unterwegs sind
      quest_running: Eine Suche läuft noch
  quest_card_effect:
    label: Wirkung der gezogenen Suchkarte
    inputs: {stage: Stand der Suche, drawn: Gezogene Suchkarte}
  quest_goes_on:
    label: Geht die Suche weiter?
    ruling: wounds_and_death
    inputs: {heroes_killed: Während der Suche gestorbene Helden}
  hero_may_move:
    label: Darf ein Held so weit ziehen?
    inputs: {areas: Länge des Wegs in Gebieten}
  heal:
    label: Lebenspunkte nach der Genesung
    ruling: wounds_and_death
    inputs:
      life: Verbliebene Lebenspunkte
      full_life: Volle Lebenspunkte
      homeland: Im eigenen Heimatgebiet

refusals:
  more_than_full_life: Ein Held kann nicht mehr als seine vollen Lebenspunkte haben.

text:
  starting_a_quest:
    label: Zur Suche aufbrechen
    ruling: all_heroes_at_home
    text: >-
      Wie viele Helden du auch hast: Sie verfolgen nie mehrere Suchen zugleich. Zu einer neuen
      Suche brechen sie nur auf, wenn sie zu Beginn der Phase alle in deinem Heimatgebiet stehen.
  drawing_quest_cards:
    label: Suchkarten
    ruling: quest_card_sequence
    text: >-
      Decke beim Aufbruch Suchkarten auf, bis dir eine das Zielgebiet nennt. Sobald du dort
      ankommst, deckst du die nächste auf. Die Tabelle zeigt, wie es dann weitergeht.
    show: [quest_cards]
  moving_heroes:
    label: Helden unterwegs
    text: >-
      Die Zugweite eines Helden beträgt {hero_movement, plural, one {# Gebiet} other {# Gebiete}};
      er muss sie nicht ausschöpfen. Trifft er auf den Helden eines Mitspielers, darf er gegen ihn
      kämpfen.
  healing_and_death:
    label: Genesung und Tod
    ruling: wounds_and_death
    text: >-
      Ein verwundeter Held erholt sich in deinem Heimatgebiet je Runde um
      {healing_per_round, plural, one {# Lebenspunkt} other {# Lebenspunkte}}, bis er wieder bei
      vollen Kräften ist. Mit dem Tod eines Helden scheitert die laufende Suche. Die Überlebenden
      können erst wieder aufbrechen, wenn sie alle heimgekehrt sind.
