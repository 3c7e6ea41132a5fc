# yaml-language-server: $schema=../../schema/topic.schema.json
title: Die Wirtschaftsphase
source: 2b Rekrutierung und Bau

rulings:
  stars_before_purchase:
    reason: >-
      Die Spielhilfe lässt offen, ob der neue Stern mitzählt und was jenseits der Tabelle gilt.
      Gezählt werden die Sterne vor dem Kauf, und der Preis ist in jedem Rohstoff fällig. Ohne
      passende Zeile gibt es keinen Preis.
  empty_homeland:
    reason: >-
      Die Spielhilfe nimmt das Heimatgebiet von der Bedingung aus, sagt aber nichts über Besatzer.
      Leer bleibt es nur unter Kontrolle, solange kein Gegner darin steht.
  better_placement_limit:
    reason: >-
      Zu einer Siedlung im Heimatgebiet schweigt die Spielhilfe. Es gilt der bessere Wert, nicht die
      Summe.
  city_replaces_town:
    reason: >-
      Die Spielhilfe lässt die Großstadt eine Stadt ersetzen und erwähnt keine Erstattung. Dort muss
      also schon eine Stadt stehen, und der Preis kommt zu dem der Stadt hinzu.

types:
  Purchase:
    label: Anschaffung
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
      hero:
        label: Held
        amount: "{n, plural, one {# Held} other {# Helden}}"
      town:
        label: Stadt
        amount: "{n, plural, one {# Stadt} other {# Städte}}"
      city:
        label: Großstadt
        amount: "{n, plural, one {# Großstadt} other {# Großstädte}}"
  Order: {label: Bestellung, counts: Purchase, each: 0..99}

values:
  units_for_control:
    label: Armeeeinheiten für die Kontrolle
    source: 2a Ernte
    type: 1..20
    value: 1
  cost:
    label: Kosten
    by: {item: Purchase}
    type: Resources
    rows:
      footman: {grain: 0, wood: 1, iron: 1}
      archer: {grain: 0, wood: 2, iron: 1}
      cavalry: {grain: 0, wood: 1, iron: 2}
      hero: {grain: 0, wood: 5, iron: 5}
      town: {grain: 0, wood: 5, iron: 5}
      city: {grain: 0, wood: 5, iron: 5}
  heroes_per_round:
    label: Neue Helden je Runde
    basis: ruling
    reason: >-
      Die Spielhilfe erlaubt bei der Suche mehrere Helden. Ihre Obergrenze gilt deshalb für den
      Kauf in einer Runde, nicht für den Besitz.
    type: 0..20
    value: 1
  placements:
    label: Neue Armeeeinheiten je Gebiet
    by: {settlement: Settlement}
    type: 0..99
    rows: {none: 0, town: 1, city: 3}
  homeland_placements: {label: Neue Armeeeinheiten im Heimatgebiet, type: 0..99, value: 3}
  needs_placement:
    label: Zählt beim Aufstellen mit
    basis: ruling
    reason: Die Obergrenzen gelten für Armeeeinheiten. Helden und Siedlungen sind keine.
    by: {item: Purchase}
    type: yes/no
    rows: {footman: yes, archer: yes, cavalry: yes, hero: no, town: no, city: no}
  city_sites:
    label: Wer wo Großstädte bauen darf
    by: {terrain: Terrain, people: People}
    type: yes/no
    rows:
      plains: {humans: yes, barbarians: yes, orcs: yes, dwarves: yes, elves: yes, undead: yes}
      desert: {humans: yes, barbarians: yes, orcs: yes, dwarves: yes, elves: yes, undead: yes}
      forest: {humans: no, barbarians: no, orcs: no, dwarves: no, elves: yes, undead: no}
      mountain: {humans: no, barbarians: no, orcs: no, dwarves: yes, elves: no, undead: no}
  star_table:
    label: Preis eines Sterns, je Rohstoff
    source: 2c Graue Gilde
    ruling: stars_before_purchase
    by: {owned: 1..4}
    key_labels: {owned: Sterne im Besitz}
    type: 1..999
    rows: {1: 10, 2: 15, 3: 20, 4: 25}
  stars_per_round: {label: Sternkäufe je Runde, source: 2c Graue Gilde, type: 1..20, value: 1}

rules:
  controls:
    label: Ist das Gebiet unter Kontrolle?
    source: 2a Ernte
    ruling: empty_homeland
    inputs:
      own_units: Eigene Armeeeinheiten im Gebiet
      enemy_units: Gegnerische Einheiten im Gebiet
      homeland: Eigenes Heimatgebiet
  harvest:
    label: Ernte eines Gebiets
    source: 2a Ernte
    basis: ruling
    reason: Die Spielhilfe nennt keine Erträge. Sie werden deshalb angegeben.
    inputs:
      area_yield: Ertrag des Gebiets
      own_units: Eigene Armeeeinheiten im Gebiet
      enemy_units: Gegnerische Einheiten im Gebiet
      homeland: Eigenes Heimatgebiet
  purchase_cost:
    label: Kosten einer Bestellung
    inputs: {order: Anschaffungen dieser Runde}
  can_pay:
    label: Reicht der Vorrat?
    inputs: {price: Preis, stock: Vorrat}
  placement_limit:
    label: Höchstzahl neuer Armeeeinheiten in einem Gebiet
    ruling: better_placement_limit
    inputs: {settlement: Siedlung im Gebiet, homeland: Eigenes Heimatgebiet}
  may_place:
    label: Dürfen die neuen Figuren hier aufgestellt werden?
    inputs:
      order: Anschaffungen für dieses Gebiet
      settlement: Siedlung im Gebiet
      homeland: Eigenes Heimatgebiet
  may_build:
    label: Darf hier gebaut werden?
    ruling: city_replaces_town
    inputs:
      building: Geplantes Bauwerk
      settlement: Bisherige Siedlung im Gebiet
      terrain: Gelände
      people: Volk
  star_price:
    label: Preis des nächsten Sterns
    source: 2c Graue Gilde
    ruling: stars_before_purchase
    inputs: {owned: Sterne im Besitz}
  may_buy_star:
    label: Darf ein Stern gekauft werden?
    source: 2c Graue Gilde
    inputs:
      owned: Sterne im Besitz
      bought: In dieser Runde schon gekaufte Sterne
      stock: Vorrat

refusals:
  too_many_heroes: >-
    Du darfst je Runde höchstens {heroes_per_round, plural, one {einen Helden} other {# Helden}}
    anwerben.
  no_star_price: Für diese Zahl an Sternen nennt die Graue Gilde keinen Preis.

text:
  harvesting:
    label: Ernten
    source: 2a Ernte
    ruling: empty_homeland
    text: >-
      Jedes Gebiet unter deiner Kontrolle liefert dir seine Rohstoffe. Du kontrollierst ein
      Gebiet, wenn du dort mindestens
      {units_for_control, plural, one {# Armeeeinheit} other {# Armeeeinheiten}} hast. Dein
      Heimatgebiet kontrollierst du auch ohne Besatzung, solange keine gegnerische Einheit darin
      steht.
  recruiting:
    label: Rekrutieren
    text: >-
      Mit deinen Rohstoffen bezahlst du neue Einheiten und Siedlungen. Neben Armeeeinheiten darfst
      du je Runde höchstens {heroes_per_round, plural, one {einen Helden} other {# Helden}}
      anwerben. Ein Held kostet {cost.hero} und beginnt in deinem Heimatgebiet.
    show: [cost]
  placing:
    label: Neue Einheiten aufstellen
    ruling: better_placement_limit
    text: >-
      In deinem Heimatgebiet darfst du je Runde bis zu
      {homeland_placements, plural, one {# neue Armeeeinheit} other {# neue Armeeeinheiten}}
      aufstellen. In deinen anderen Gebieten hängt die Zahl von der Siedlung ab. Steht eine
      Siedlung im Heimatgebiet, gilt der bessere der beiden Werte; sie werden nicht addiert.
    show: [placements, needs_placement]
  building_settlements:
    label: Städte und Großstädte bauen
    ruling: city_replaces_town
    text: >-
      Jedes Gebiet bietet Platz für eine einzige Siedlung. Eine Stadt kostet {cost.town} und steht
      jedem Volk in jedem Gelände offen. Zahlst du zusätzlich {cost.city}, baust du eine Stadt zur
      Großstadt aus. Wo dein Volk das darf, zeigt die Tabelle.
    show: [city_sites]
  buying_stars:
    label: Sterne kaufen
    source: 2c Graue Gilde
    ruling: stars_before_purchase
    text: >-
      Die Graue Gilde verkauft dir je Runde höchstens
      {stars_per_round, plural, one {# Stern} other {# Sterne}}. Der Preis richtet sich danach, wie
      viele Sterne du vor dem Kauf besitzt. Du zahlst ihn in jedem Rohstoff, also in Getreide, in
      Holz und in Eisen. Fehlt deine Anzahl in der Tabelle, kannst du keinen Stern kaufen.
    show: [star_table]
