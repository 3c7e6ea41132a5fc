# yaml-language-server: $schema=../../schema/topic.schema.json
title: Vorbereitung
source: Spielaufbau

types:
  Inches: {label: Zoll, type: 0..120 in steps of 1/2}
  Position:
    label: Stelle auf dem Spielfeld
    basis: ruling
    reason: >-
      Die Vorlage nennt nur Abstände. Stellen werden von der linken Ecke an der Tischkante des
      ersten Spielers aus gemessen, auf halbe Zoll genau.
    fields:
      x: {label: Zoll vom linken Rand, type: Inches}
      y: {label: Zoll von der Kante des ersten Spielers, type: Inches}
  Ground:
    label: Untergrund
    fields:
      difficult: {label: Schwieriges Gelände, type: yes/no}
      cover: {label: Größe der Deckung, type: 0..9}
  Area:
    label: Bereich
    choice:
      own_zone:
        label: Eigene Aufstellungszone
        amount: "{n, plural, one {# Teil} other {# Teile}} in der eigenen Aufstellungszone"
      enemy_half:
        label: Gegnerische Tischhälfte
        amount: "{n, plural, one {# Teil} other {# Teile}} in der gegnerischen Tischhälfte"
  Pieces: {label: Angereicherte Geländeteile, counts: Area, each: 0..9}

values:
  table_width: {label: Breite des Spielfelds in Zoll, type: 12..120, value: 48}
  table_depth: {label: Tiefe des Spielfelds in Zoll, type: 12..120, value: 48}
  site_radius:
    label: Radius der Ausgrabungsstätte in Zoll
    type: 1..24 in steps of 1/2
    value: 6
  site_is_difficult:
    label: Die Ausgrabungsstätte ist schwieriges Gelände
    type: yes/no
    value: yes
  site_cover: {label: Größe der Deckung in der Ausgrabungsstätte, type: 0..9, value: 1}
  terrain_distance:
    label: Abstand des Geländes zur Ausgrabungsstätte in Zoll
    type: 0..24 in steps of 1/2
    value: 4
  enriched_pieces:
    label: Angereicherte Geländeteile je Spieler
    by: {area: Area}
    type: 0..9
    rows: {own_zone: 1, enemy_half: 1}
  zone_depth:
    label: Tiefe einer Aufstellungszone in Zoll
    source: Aufstellung
    type: 1..48 in steps of 1/2
    value: 12
  deployment_die:
    label: Würfel bei gleich vielen Karten
    source: Aufstellung
    basis: ruling
    reason: Die Vorlage nennt keinen Würfel; es gilt derselbe wie für die Spieldauer.
    type: die
    value: W6
  first_deploys_up_to:
    label: Höchster Wurf, bei dem der erste Spieler beginnt
    source: Aufstellung
    basis: ruling
    reason: Die Vorlage sagt nicht, wie der Wurf zu lesen ist. Beide sollen dieselbe Chance haben.
    type: 1..99
    value: 3

rules:
  on_table:
    label: Liegt die Stelle auf dem Spielfeld?
    inputs: {spot: Stelle}
  in_dig_site:
    label: Liegt die Stelle in der Ausgrabungsstätte?
    basis: ruling
    reason: Die Vorlage schweigt zur Kreislinie selbst; sie gehört zur Ausgrabungsstätte.
    inputs: {spot: Stelle}
  ground_at:
    label: Erschwernis und Deckung durch die Ausgrabungsstätte
    inputs: {spot: Standort der Figur}
  may_place_terrain:
    label: Darf hier gewöhnliches Gelände stehen?
    inputs: {spot: "Punkt des Geländeteils, der der Mitte am nächsten liegt"}
  distance_from_edge:
    label: Abstand zur Tischkante eines Spielers
    source: Aufstellung
    inputs: {player: Spieler, spot: Stelle}
  in_deployment_zone:
    label: Liegt die Stelle in der Aufstellungszone des Spielers?
    source: Aufstellung
    basis: ruling
    reason: Die Vorlage schweigt zur Grenzlinie selbst; sie gehört zur Zone.
    inputs: {player: Spieler, spot: Stelle}
  may_place_enriched:
    label: Darf der Spieler hier angereichertes Gelände aufstellen?
    basis: ruling
    reason: >-
      Den Mindestabstand nennt die Vorlage nur für gewöhnliches Gelände; angereichertes muss bloß
      außerhalb der Ausgrabungsstätte bleiben. Die Mittellinie gehört zu keiner Tischhälfte.
    inputs:
      player: Spieler
      spot: Stelle
      placed: Von ihm schon aufgestellte Teile
  first_to_deploy:
    label: Wer stellt zuerst auf?
    source: Aufstellung
    inputs:
      first_cards: Karten des ersten Spielers
      second_cards: Karten des zweiten Spielers

refusals:
  off_table: Diese Stelle liegt außerhalb des Spielfelds.

constraints:
  site_fits_table: Die Ausgrabungsstätte ist nicht breiter als das Spielfeld.
  zones_clear_of_site: Die Aufstellungszonen reichen nicht in die Ausgrabungsstätte hinein.

text:
  playing_area:
    label: Das Spielfeld
    text: >-
      Steckt ein Spielfeld ab, das {table_width} Zoll breit und {table_depth} Zoll tief ist, und
      setzt euch einander gegenüber. Vor jedem von euch liegt seine Aufstellungszone: ein Streifen,
      der von der eigenen Tischkante {zone_depth} Zoll weit ins Feld reicht.
  dig_site:
    label: Die Ausgrabungsstätte
    text: >-
      Zieht um die Mitte des Spielfelds einen Kreis mit {site_radius} Zoll Radius: die
      Ausgrabungsstätte. Wer dort steht, hat Deckung der Größe {site_cover}.
      {site_is_difficult, select, yes {Der aufgewühlte Boden ist schwieriges Gelände.}
      other {Der Boden behindert die Bewegung nicht.}}
  ordinary_terrain:
    label: Gelände verteilen
    text: >-
      Verteilt nun das Gelände wie gewohnt. Kein Teil darf näher als {terrain_distance} Zoll an den
      Rand der Ausgrabungsstätte heranreichen.
  enriched_terrain:
    label: Angereichertes Gelände
    text: >-
      Hinzu kommt Gelände, das mit dem Element seines Besitzers angereichert ist. Stellt es Teil für
      Teil im Wechsel auf. Jeder setzt {enriched_pieces.own_zone, plural, one {# Teil} other {#
      Teile}} in seine Aufstellungszone und {enriched_pieces.enemy_half, plural, one {# Teil} other
      {# Teile}} in die Tischhälfte des Gegners. Die gegnerische Aufstellungszone und die
      Ausgrabungsstätte bleiben dabei frei.
  deployment:
    label: Die Armeen aufstellen
    source: Aufstellung
    text: >-
      Bringt eure Figuren im Wechsel in die eigene Aufstellungszone. Den Anfang macht, wer mehr
      Karten hat. Habt ihr gleich viele, werft einen {deployment_die}: Bis zu einer
      {first_deploys_up_to} beginnt der erste Spieler, sonst der zweite. Legt vor dem Wurf fest, wer
      von euch der erste ist.
  secret_leader:
    label: Der geheime Anführer
    source: Sonderregeln, Kaptn, mein Kaptn
    text: >-
      Bevor es losgeht, wählt jeder unter seinen Charaktermodellen einen Anführer. Verratet einander
      nicht, wer es ist: Sein Tod kann dem Gegner den Sieg bringen.
