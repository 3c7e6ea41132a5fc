title: Die Reise
source: Reisen   # der Abschnitt der Vorlage, für alles, was keinen eigenen nennt

# Typen legen fest, welche Werte erlaubt sind.
types:
  Item:
    label: Ware
    choice: {bread: Brot, rope: Seil}
  Basket: {label: Korb, counts: Item, each: 0..9}

# Jede Zahl, die du vielleicht ändern willst, steht hier, und zwar nur einmal.
values:
  load_limit: {label: Höchste Last, type: 1..9, value: 3}
  travel_die: {label: Reisewürfel, type: die, value: W6}
  prices:
    label: Preis in Münzen
    by: {item: Item}
    type: 1..10
    rows: {bread: 2, rope: 5}

# Die Formeln dieser Regeln stehen in journey.rule.
rules:
  price:
    label: Preis eines Korbs
  travel:
    label: Gezogene Felder
    inputs: {load: Getragene Waren}

# Das liest, wer etwas versucht, das eine Regel nicht erlaubt.
refusals:
  too_heavy: So viel kann niemand tragen.

# Regeltext nennt einen Wert in geschweiften Klammern, statt seine Zahl zu wiederholen.
text:
  travelling:
    label: Reisen
    text: "Du darfst {load_limit, plural, one {# Ware} other {# Waren}} tragen. Wirf zweimal einen {travel_die} und ziehe so weit, je Ware ein Feld weniger."
  shopping:
    label: Einkaufen
    text: Jede Ware in deinem Korb kostet ihren Preis.
    show: [prices]

# „regelwerk diff“ zeigt, wie eine Änderung die Chancen in diesen Situationen verschiebt.
scenarios:
  laden: {label: Reise mit 2 Waren, rule: travel, given: {load: 2}}
