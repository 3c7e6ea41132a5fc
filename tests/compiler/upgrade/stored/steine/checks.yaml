# yaml-language-server: $schema=../../schema/topic.schema.json
title: Die Steinprobe
source: Sonderregeln, Steine der Macht

types:
  Defence: {label: Verteidigungswert, type: 0..99}
  Pool:
    label: Wurf
    fields:
      rolled: {label: Geworfene Würfel, type: 1..9}
      dropped: {label: Gestrichene niedrigste Würfel, type: 0..8}
  CheckResult:
    label: Ausgang der Steinprobe
    fields:
      damage: {label: Schadenspunkte, type: 0..999}
      stones: {label: Verbliebene Steine, type: Stones}

values:
  stones_ignored:
    label: Steine, die für die Probe nicht zählen
    basis: ruling
    reason: >-
      Der Satz über die Alchemisten ist in der Vorlage verstümmelt. Gemeint ist, dass sie erst mit
      voller Last zur Probe antreten und dann den leichteren Wurf ablegen.
    by: {figure: Figure}
    type: Stones
    rows: {inner_alchemist: 1, outer_alchemist: 1, fighter: 0}
  check_from: {label: Gezählte Steine für eine Probe, type: 1..9, value: 2}
  check_die:
    label: Würfel der Steinprobe
    basis: ruling
    reason: Die Vorlage spricht nur von Würfeln; gemeint sind gewöhnliche, ohne Sonderregeln.
    type: die
    value: W6
  check_pools:
    label: Wurf nach gezählten Steinen
    by: {stones: 2..3}
    key_labels: {stones: Gezählte Steine}
    type: Pool
    rows:
      2: {rolled: 3, dropped: 0}
      3: {rolled: 4, dropped: 1}
  minimum_damage: {label: Mindestschaden einer misslungenen Probe, type: 1..20, value: 1}

rules:
  counted_stones:
    label: Steine, die für die Probe zählen
    inputs: {figure: Figur, stones: Getragene Steine}
  must_check:
    label: Muss die Figur die Steinprobe ablegen?
    inputs: {figure: Figur, stones: Getragene Steine}
  stone_check:
    label: Steinprobe
    basis: ruling
    reason: >-
      „Erreicht oder betrifft“ wird als „erreicht oder übertrifft“ gelesen, also schadet schon ein
      Gleichstand. Die Steine gehen nur verloren, wenn die Probe Schaden anrichtet, dann aber alle
      und ohne Marker.
    inputs: {figure: Figur, stones: Getragene Steine, defence: Verteidigungswert}

constraints:
  a_die_remains: Nach dem Streichen bleibt mindestens ein Würfel übrig.

text:
  who_checks:
    label: Wer die Probe ablegt
    basis: ruling
    reason: >-
      Der Satz über die Alchemisten ist in der Vorlage verstümmelt. Gemeint ist, dass sie erst mit
      voller Last zur Probe antreten und dann den leichteren Wurf ablegen.
    text: >-
      Zählt zu Beginn der Runde bei jeder Figur die Steine der Macht. Alchemisten vertragen mehr als
      Kämpfer: Zieht deshalb ab, was die Tabelle für die Figur nennt. {check_from, plural, one
      {Bleibt mindestens # Stein} other {Bleiben mindestens # Steine}} übrig, muss die Figur die
      Probe ablegen.
    show: [stones_ignored]
  check_roll:
    label: Der Wurf
    text: >-
      Gewürfelt wird mit {check_die}. Die Tabelle zeigt, wie viele Würfel ihr für die gezählten
      Steine werft und wie viele der niedrigsten ihr danach streicht. Zählt die Augen der übrigen
      zusammen und vergleicht die Summe mit dem Verteidigungswert der Figur.
    show: [check_pools]
  check_outcome:
    label: Die Folgen
    basis: ruling
    reason: >-
      „Erreicht oder betrifft“ wird als „erreicht oder übertrifft“ gelesen, also schadet schon ein
      Gleichstand. Die Steine gehen nur verloren, wenn die Probe Schaden anrichtet, dann aber alle
      und ohne Marker.
    text: >-
      Liegt die Summe unter dem Verteidigungswert, geschieht nichts. Ist sie gleich hoch oder höher,
      misslingt die Probe: Die Figur erleidet so viel Schaden, wie die Summe über ihrem
      Verteidigungswert liegt, wenigstens jedoch
      {minimum_damage, plural, one {# Schadenspunkt} other {# Schadenspunkte}}. Außerdem verliert
      sie alle ihre Steine, auch als Alchemist. Sie sind aus dem Spiel; es bleibt kein Marker zurück.

scenarios:
  fighter_keeps_stones:
    label: Steine, die ein Kämpfer mit 2 Steinen und Verteidigungswert 10 behält
    rule: stone_check
    given: {figure: fighter, stones: 2, defence: 10}
    of: stones
  laden_fighter:
    label: Schaden für einen Kämpfer mit 3 Steinen und Verteidigungswert 10
    rule: stone_check
    given: {figure: fighter, stones: 3, defence: 10}
    of: damage
  laden_alchemist:
    label: Schaden für einen Alchemisten des inneren Kreises mit 3 Steinen und Verteidigungswert 10
    rule: stone_check
    given: {figure: inner_alchemist, stones: 3, defence: 10}
    of: damage
