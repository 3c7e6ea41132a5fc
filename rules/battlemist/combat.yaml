# yaml-language-server: $schema=../../schema/topic.schema.json
title: Die Schlacht
source: 3c Kampf

rulings:
  rally_roll:
    basis: outside
    reason: >-
      Die Spielhilfe verweist nur auf die Tabelle. Wurf und Zahlen stammen aus einer englischen
      Spielübersicht (scribd.com/document/681739813). Da es kein Kampfwurf ist, gilt der
      Verteidigungsbonus nicht.
  melee_precedence:
    reason: >-
      Die Spielhilfe sagt nicht, wer im Nahkampf den Vortritt hat. Die Höchstzahl gilt für Monster
      und Fußsoldaten zusammen, und Monster treten zuerst an.
  fixed_loss_order:
    reason: >-
      Am Tisch wählt der Besitzer seine Verluste. Eine berechnete Schlacht braucht dafür eine feste
      Reihenfolge: {loss_order}. In derselben kehren Geflohene zurück.
  better_defence_bonus:
    reason: >-
      Zu einer Siedlung im Heimatgebiet schweigt die Spielhilfe. Es gilt der bessere Bonus, nicht
      die Summe.
  when_beaten:
    reason: >-
      Die Spielhilfe sagt nicht, wann eine Seite verloren hat. Geschlagen ist, wer keine Einheit
      mehr im Einsatz hat.
  overrun_army_flees:
    reason: >-
      Die Spielhilfe nennt die Bedingung, aber nicht die Folge. Hier fliehen alle Einheiten einer
      überrannten Armee.
  one_roll_each:
    reason: >-
      Die Spielhilfe nennt nur die Mindestwürfe. Jede kämpfende Einheit würfelt einmal, und ein
      Wurf, der tötet, schlägt nicht zusätzlich in die Flucht.
  owner_chooses_losses:
    reason: >-
      Die Spielhilfe sagt nicht, wer die Verluste wählt und in welcher Reihenfolge sie fallen. Der
      Besitzer wählt sie einzeln, Todestreffer vor Fluchttreffern. Die Verlustregel gilt auch für
      Treffer auf Geflohene.

types:
  Bonus: {label: Bonus auf Kampfwürfe, type: 0..20}
  Step:
    label: Schritt der Kampfrunde
    choice:
      rally: Truppensammlung
      overrun: Zusammenbruch
      archers: Bogenkampf
      cavalry: Kavalleriekampf
      melee: Nahkampf
  Fight: {label: Kampfschritt, part_of: Step, only: [archers, cavalry, melee]}
  LossRule:
    label: Verlustregel
    choice:
      others_first: Zuerst andere Gattungen
      same_first: Zuerst die kämpfende Gattung
      anywhere: Freie Wahl
  FightRules:
    label: Regeln eines Kampfschritts
    fields:
      fighters: {label: Es kämpfen, type: list of 1..20 Unit}
      cap: {label: Höchstens je Seite, type: 1..20}
      losses: {label: Verluste, type: LossRule}
  Hit:
    label: Treffer
    choice:  # in the order in which hits are taken
      kill:
        label: Todestreffer
        amount: "{n} Todestreffer"
      rout:
        label: Fluchttreffer
        amount: "{n} Fluchttreffer"
  Hits: {label: Treffer eines Kampfschritts, counts: Hit, each: 0..20}
  Strength:
    label: Kampfwerte
    fields:
      rout: {label: Flucht ab, type: 1..99}
      kill: {label: Tod ab, type: 1..99}
  Card:
    label: Rassekarte
    rows_of: cards
    choice: {practice: Übungskarte}
  Side:
    label: Seite einer Schlacht
    fields:
      card: {label: Rassekarte, type: Card}
      active: {label: Einheiten im Einsatz, type: Army}
      routed: {label: Geflohene Einheiten, type: Army, default: {}}
      bonus: {label: Bonus auf Kampfwürfe, type: Bonus, default: 0}
      killed_last_round: {label: Tote der vorigen Kampfrunde, type: Count, default: 0}
      killed_this_round: {label: Tote dieser Kampfrunde, type: Count, default: 0}
  Winner:
    label: Sieger
    choice: {attacker: Angreifer, defender: Verteidiger, nobody: Niemand}
  Survivors:
    label: Überlebende
    fields:
      active: {label: Im Einsatz, type: Army}
      routed: {label: Geflohen, type: Army}
  BattleResult:
    label: Ausgang einer Schlacht
    fields:
      winner: {label: Sieger, type: Winner}
      attacker: {label: Überlebende des Angreifers, type: Survivors}
      defender: {label: Überlebende des Verteidigers, type: Survivors}

values:
  step_order:
    label: Ablauf einer Kampfrunde
    type: order of Step
    value: [rally, overrun, archers, cavalry, melee]
  rally_table:
    label: Zurückkehrende Einheiten
    ruling: rally_roll
    by: {rolled: 1..10}
    key_labels: {rolled: Wurf}
    type: 0..20
    rows: {1-4: 0, 5-6: 1, 7-8: 2, 9-10: 3}
  overrun_losses: {label: Tote bis zum Zusammenbruch, type: 1..20, value: 2}
  fights:
    label: Die Kampfschritte
    ruling: melee_precedence
    by: {step: Fight}
    type: FightRules
    rows:
      archers: {fighters: [archer], cap: 2, losses: others_first}
      cavalry: {fighters: [cavalry], cap: 2, losses: same_first}
      melee: {fighters: [monster, footman], cap: 3, losses: anywhere}
  loss_order:
    label: Reihenfolge für Verluste und Rückkehr
    ruling: fixed_loss_order
    type: order of Unit
    value: [footman, archer, cavalry, monster]
  settlement_bonus:
    label: Verteidigungsbonus der Siedlung
    by: {settlement: Settlement}
    type: Bonus
    rows: {none: 0, town: 1, city: 2}
  homeland_bonus: {label: Verteidigungsbonus im Heimatgebiet, type: Bonus, value: 2}
  cards:
    label: Kampfwerte der Rassekarten
    basis: ruling
    reason: >-
      Die Kampfwerte stehen auf den Rassekarten, die nicht vorliegen. Die Übungskarte ist erfunden;
      echte Karten werden als weitere Zeilen eingetragen.
    by: {card: Card, unit: Unit}
    type: Strength
    practice_rows: [practice]
    rows:
      practice:
        footman: {rout: 6, kill: 9}
        archer: {rout: 7, kill: 9}
        cavalry: {rout: 5, kill: 8}
        monster: {rout: 4, kill: 7}

rules:
  defence_bonus:
    label: Bonus des Verteidigers
    ruling: better_defence_bonus
    inputs: {settlement: Siedlung im Gebiet, homeland: Heimatgebiet des Verteidigers}
  enter_battle:
    label: Eine Seite tritt zur Schlacht an
    inputs: {army: Armee, card: Rassekarte, bonus: Bonus auf Kampfwürfe}
  is_out:
    label: Ist die Seite geschlagen?
    ruling: when_beaten
    inputs: {side: Seite}
  rally:
    label: Truppensammlung
    ruling: rally_roll
    inputs: {side: Seite}
  is_overrun:
    label: Wird die Seite überrannt?
    inputs:
      killed_last_round: Tote der vorigen Kampfrunde
      active_footmen: Fußsoldaten im Einsatz
  overrun:
    label: Zusammenbruch
    ruling: overrun_army_flees
    inputs: {side: Seite}
  fighters:
    label: Einheiten, die in einem Kampfschritt würfeln
    inputs: {active: Einheiten im Einsatz, step: Kampfschritt}
  strike:
    label: Treffer einer Seite in einem Kampfschritt
    ruling: one_roll_each
    inputs: {side: Würfelnde Seite, step: Kampfschritt}
  loss_choices:
    label: Einheiten, die den nächsten Treffer nehmen dürfen
    ruling: owner_chooses_losses
    inputs: {side: Getroffene Seite, step: Kampfschritt}
  take_hit:
    label: Einen Treffer mit einer gewählten Einheit nehmen
    inputs: {side: Getroffene Seite, step: Kampfschritt, hit: Treffer, unit: Gewählte Einheit}
  take_hits:
    label: Alle Treffer in der festen Reihenfolge nehmen
    ruling: owner_chooses_losses
    inputs: {side: Getroffene Seite, step: Kampfschritt, hits: Erlittene Treffer}
  end_round:
    label: Ende der Kampfrunde
    inputs: {side: Seite}
  battle_winner:
    label: Sieger nach der letzten Kampfrunde
    basis: ruling
    reason: Die Spielhilfe bedenkt nicht, dass beide Seiten zugleich unterliegen. Dann siegt niemand.
    inputs: {attackers: Seite des Angreifers, defenders: Seite des Verteidigers}
  battle:
    label: Eine ganze Schlacht
    ruling: fixed_loss_order
    inputs:
      attacker: Armee des Angreifers
      defender: Armee des Verteidigers
      attacker_card: Rassekarte des Angreifers
      defender_card: Rassekarte des Verteidigers
      settlement: Siedlung im Gebiet
      homeland: Heimatgebiet des Verteidigers

refusals:
  loss_not_allowed: Diese Einheit darf den Treffer nicht nehmen.

constraints:
  kill_not_below_rout: Der Wert zum Töten ist mindestens so hoch wie der Wert für die Flucht.
  side_is_one_army: Einheiten im Einsatz und Geflohene passen zusammen in eine Armee.
  every_unit_fights: Jede Gattung kämpft in mindestens einem Kampfschritt.
  every_step_has_rules: >-
    Jeder Schritt der Kampfrunde außer Truppensammlung und Zusammenbruch ist ein Kampfschritt.

text:
  course_of_battle:
    label: Ablauf
    text: >-
      Stehen in deinem Zug mehrere Schlachten an, wählst du, welche zuerst ausgetragen wird. Eine
      Schlacht besteht aus Kampfrunden, und jede Kampfrunde der Reihe nach aus diesen Schritten:
      {step_order}. In jedem Schritt handeln beide Seiten zugleich.
    show: [step_order]
  rallying:
    label: Truppensammlung
    ruling: rally_roll
    text: >-
      Hast du geflohene Einheiten, würfelst du einmal ohne Bonus. Die Tabelle zeigt, wie viele von
      ihnen wieder in den Einsatz kommen. Sie kehren in dieser Reihenfolge zurück: {loss_order}.
    show: [rally_table]
  collapsing:
    label: Zusammenbruch
    ruling: overrun_army_flees
    text: >-
      {overrun_losses, plural, one {Wurde} other {Wurden}} in der vorigen Kampfrunde mindestens
      {overrun_losses} deiner Einheiten getötet und hast du jetzt keinen Fußsoldaten im Einsatz,
      wirst du überrannt: Alle deine Einheiten fliehen.
  fighting:
    label: Wer kämpft
    ruling: melee_precedence
    text: >-
      Jeder Kampfschritt gehört bestimmten Gattungen, und je Seite tritt nur eine begrenzte Zahl
      von Einheiten an. Nennt die Tabelle mehrere Gattungen, teilen sie sich die Plätze; die zuerst
      genannte hat den Vortritt. Geflohene Einheiten kämpfen nicht.
    show: [fights]
  hitting:
    label: Würfeln und treffen
    ruling: one_roll_each
    text: >-
      Wirf für jede kämpfende Einheit einen {combat_die} und vergleiche das Ergebnis mit ihren
      Kampfwerten auf deiner Rassekarte. Erreicht es den Wert zum Töten, erzielst du einen
      Todestreffer. Erreicht es nur den Wert für die Flucht, erzielst du einen Fluchttreffer. Die
      Übungskarte gehört nicht zum Spiel; mit ihr kannst du eine Schlacht ausprobieren.
    show: [cards]
  defending:
    label: Der Bonus des Verteidigers
    ruling: better_defence_bonus
    text: >-
      Verteidigst du dein Heimatgebiet, erhöht sich jeder deiner Kampfwürfe um {homeland_bonus}.
      Eine Siedlung im umkämpften Gebiet gibt dir den Bonus aus der Tabelle. Trifft beides zu,
      zählt nur der höhere Bonus.
    show: [settlement_bonus]
  taking_losses:
    label: Verluste
    ruling: owner_chooses_losses
    text: >-
      Erst wenn beide Seiten gewürfelt haben, nehmt ihr die Treffer des Schritts: einzeln,
      Todestreffer vor Fluchttreffern. Welche deiner Einheiten im Einsatz stirbt oder flieht,
      bestimmst du selbst, musst dich aber an die Verlustregel des Kampfschritts halten, solange du
      passende Einheiten hast. Ist keine deiner Einheiten mehr im Einsatz, tötet jeder weitere
      Treffer, gleich welcher Art, eine geflohene. Auch dabei gilt die Verlustregel.
  end_of_battle:
    label: Ende der Schlacht
    ruling: when_beaten
    text: >-
      Eine begonnene Kampfrunde spielt ihr stets bis zum letzten Schritt. Wer danach keine Einheit
      mehr im Einsatz hat, verliert die Schlacht; gilt das für beide, siegt niemand. Andernfalls
      folgt die nächste Kampfrunde.

scenarios:
  town_assault:
    label: 4 gegen 4 bei einer Stadt
    rule: battle
    given:
      attacker: {footman: 2, archer: 1, cavalry: 1}
      defender: {footman: 2, archer: 1, cavalry: 1}
      attacker_card: practice
      defender_card: practice
      settlement: town
      homeland: no
    of: winner
  archers_in_the_open:
    label: 2 Bogenschützen gegen Kavallerie und Monster im freien Feld
    rule: battle
    given:
      attacker: {archer: 2}
      defender: {cavalry: 1, monster: 1}
      attacker_card: practice
      defender_card: practice
      settlement: none
      homeland: no
    of: winner
  city_assault:
    label: 3 gegen 2 bei einer Großstadt
    rule: battle
    given:
      attacker: {footman: 3}
      defender: {footman: 2}
      attacker_card: practice
      defender_card: practice
      settlement: city
      homeland: no
    of: winner
