title: Heer
source: Kapitel 1
types:
  Resource: {label: Rohstoff, choice: {wood: Holz, iron: Eisen}}
  Price: {label: Preis, counts: Resource, each: 0..20}
  Unit:
    label: Einheit
    choice:
      footman: Fußsoldat
      archer: Bogenschütze
  Card: {label: Karte, rows_of: cards}
  Strength:
    label: Kampfwerte
    fields:
      rout: {label: Flucht ab, type: 1..10}
      kill: {label: Tod ab, type: 1..10}
values:
  cost:
    label: Kosten
    by: {unit: Unit}
    type: Price
    rows:
      footman: {wood: 1, iron: 1}
      archer: {wood: 2, iron: 1}
  leader:
    label: Anführer
    type: Unit
    value: footman
  cards:
    label: Karten
    by: {card: Card, unit: Unit}
    type: Strength
    rows:
      humans:
        footman: {rout: 6, kill: 9}
        archer: {rout: 7, kill: 8}
rules:
  wood_for: {label: Holzbedarf}
  kills_from: {label: Tödlicher Wurf}
  first_unit: {label: Erste Einheit}
constraints:
  kill_not_below_rout: Töten ist nicht leichter als Vertreiben.
text:
  leading:
    label: Führung
    text: Voran geht {leader}.
