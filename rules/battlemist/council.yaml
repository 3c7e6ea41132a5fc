# yaml-language-server: $schema=../../schema/topic.schema.json
title: Der Rat der Zauberer
source: 1c Der Rat

rulings:
  voting_ties:
    reason: >-
      Der Gleichstand bezieht sich auf die Zahl der Großstädte, nicht auf die Stimmen. Wie gewürfelt
      wird, bleibt offen; wie bei der Zugreihenfolge geht der höhere Wurf vor.

types:
  ActionCard:
    label: Aktionskarte
    source: 1b Aktionskarten
    choice: {event: Ereigniskarte, ordinary: Andere Aktionskarte}

values:
  hand_limit: {label: Handlimit, source: 1b Aktionskarten, type: 1..20, value: 7}
  cards_per_round: {label: Neue Karten je Runde, source: 1b Aktionskarten, type: 1..20, value: 1}
  base_votes: {label: Stimmen je Spieler, type: 0..20, value: 1}
  votes_per_city: {label: Zusätzliche Stimmen je Großstadt, type: 0..20, value: 1}

rules:
  stars_after_refill:
    label: Einsatzbereite Sterne nach dem Auffüllen
    source: 1a Sternenkräfte
    inputs: {unused: Unbenutzte Sterne, used: Benutzte Sterne}
  cards_to_draw:
    label: Nachzuziehende Aktionskarten
    source: 1b Aktionskarten
    inputs: {hand: Karten auf der Hand}
  is_set_aside:
    label: Wird die gezogene Karte beiseitegelegt und ersetzt?
    source: 1b Aktionskarten
    inputs: {drawn: Gezogene Karte}
  votes:
    label: Stimmen im Rat
    inputs: {cities: Eigene Großstädte}
  voting_order:
    label: Wer stimmt zuerst ab?
    ruling: voting_ties
    inputs: {own_cities: Eigene Großstädte, other_cities: Großstädte des Mitspielers}

text:
  refilling_stars:
    label: Sterne auffüllen
    source: 1a Sternenkräfte
    text: >-
      Hole alle Sterne, die du eingesetzt hast, zurück in dein Heimatgebiet. Sie stehen dir nun
      wieder zur Verfügung.
  drawing_cards:
    label: Aktionskarten ziehen
    source: 1b Aktionskarten
    text: >-
      Hältst du weniger als {hand_limit, plural, one {# Karte} other {# Karten}}, ziehst du
      {cards_per_round, plural, one {# Aktionskarte} other {# Aktionskarten, höchstens aber bis zu
      diesem Limit}}. Eine Ereigniskarte („Event“) nimmst du nicht auf die Hand: Lege sie für die
      Abstimmung beiseite und ziehe Ersatz. Von Handkarten darfst du dich trennen, wann immer du
      willst.
  voting:
    label: Abstimmen
    text: >-
      Der Rat entscheidet über die beiseitegelegten Ereigniskarten. Du hast
      {base_votes, plural, one {# Stimme} other {# Stimmen}} und für jede deiner Großstädte
      {votes_per_city, plural, one {# weitere Stimme} other {# weitere Stimmen}}.
  order_of_voting:
    label: Reihenfolge der Stimmabgabe
    ruling: voting_ties
    text: >-
      Je weniger Großstädte du besitzt, desto früher stimmst du ab. Haben mehrere gleich viele,
      würfeln sie: Wer höher würfelt, stimmt zuerst ab; bei gleichen Würfen wird neu gewürfelt.
