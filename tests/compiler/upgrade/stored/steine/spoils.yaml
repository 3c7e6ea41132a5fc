# yaml-language-server: $schema=../../schema/topic.schema.json
title: Beute und Übergabe
source: Sonderregeln, Steine der Macht

types:
  Loot:
    label: Beute
    fields:
      taken: {label: Sofort genommene Steine, type: Stones}
      marker: {label: Steine auf dem Marker, type: Stones}

values:
  loot_limit: {label: Sofortige Beute im Nahkampf, type: Stones, value: 1}

rules:
  loot:
    label: Beute von einer getöteten Figur
    basis: ruling
    reason: >-
      Die Vorlage lässt offen, was gilt, wenn der Sieger nichts mehr tragen kann. Das Tragelimit
      gilt auch hier, und was er nicht nimmt, kommt auf den Marker.
    inputs:
      melee: Im Nahkampf getötet
      victim_stones: Steine des Opfers
      victor_stones: Steine des Siegers
  may_pick_up:
    label: Darf die Figur Steine von einem Marker aufheben?
    inputs:
      touches_marker: In Basenkontakt mit dem Marker
      action_points: Übrige Aktionspunkte
      retreating: Ihre Armee zieht sich zurück
  most_picked_up:
    label: Steine, die eine Figur höchstens aufhebt
    inputs: {on_marker: Steine auf dem Marker, carried: Getragene Steine}
  may_hand_over:
    label: Darf die Figur Steine weitergeben?
    inputs:
      touches_friend: In Basenkontakt mit einer befreundeten Figur
      action_points: Übrige Aktionspunkte
      retreating: Ihre Armee zieht sich zurück
  most_handed_over:
    label: Steine, die eine Figur höchstens weitergibt
    inputs: {giver_stones: Steine des Gebers, receiver_stones: Steine des Empfängers}

text:
  looting:
    label: Wenn ein Träger fällt
    basis: ruling
    reason: "Die Vorlage lässt offen, was gilt, wenn der Sieger nichts mehr tragen kann. Das Tragelimit gilt auch hier, und was er nicht nimmt, kommt auf den Marker."
    text: >-
      Wer einen Träger im Nahkampf tötet, darf auf der Stelle
      {loot_limit, plural, one {# Stein} other {bis zu # Steine}} an sich nehmen, sofern sein
      Tragelimit es zulässt. Alle übrigen Steine bleiben liegen, wo das Opfer stand: Legt dort einen
      Marker ab und haltet ihre Anzahl fest. Fällt ein Träger im Fernkampf, kommen alle seine Steine
      auf den Marker.
  picking_up:
    label: Steine aufheben
    text: >-
      Berührt eine Figur mit ihrer Base einen Marker, darf sie
      {action_cost.pick_up, plural, one {# Aktionspunkt} other {# Aktionspunkte}} ausgeben und sich
      bis zu ihrem Tragelimit nach Belieben davon bedienen. Der Rest bleibt auf dem Marker.
  handing_over:
    label: Steine weitergeben
    text: >-
      Stehen befreundete Figuren in Basenkontakt, darf die eine der anderen beliebig viele ihrer
      Steine reichen. Das kostet den Geber
      {action_cost.hand_over, plural, one {# Aktionspunkt} other {# Aktionspunkte}}. Für den
      Empfänger gilt das Tragelimit.
