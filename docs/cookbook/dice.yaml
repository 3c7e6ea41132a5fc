title: Dice
source: Common mechanics

types:
  DieSymbol:
    label: Symbol
    choice:
      hit: {label: Hit, amount: "{n, plural, one {# hit} other {# hits}}"}
      surge: {label: Surge, amount: "{n, plural, one {# surge} other {# surges}}"}
  DieSymbols: {label: Symbols, counts: DieSymbol, each: 0..120}

values:
  most_explosions:
    label: Most further throws of one die
    type: 0..30
    value: 15
    basis: ruling
    reason: At the table there is no limit. Even a four-sided die gets this far only once in a billion rolls.
  attack_die:
    label: Attack die
    type: die of DieSymbols
    value: [blank, hit, hit, surge, hit+hit, hit+surge]

rules:
  advantage:
    label: Roll with advantage
    inputs: {bonus: Bonus}
  wild_die:
    label: Trait roll with a wild die
    inputs: {sides: Sides of the trait die}
  volley:
    label: Unsaved wounds of a volley
    inputs: {attacks: Attacks, hit_on: Needed to hit, wound_on: Needed to wound, save_on: Needed to save}
  edge_roll:
    label: Successes with exploding sixes
    inputs: {pool: Dice}
  symbol_attack:
    label: Damage of an attack with symbol dice
    inputs: {pool: Dice, armour: Armour}

text:
  attack_dice:
    label: Attack dice
    text: "The attack die shows: {attack_die}. Each hit is one damage, and so is each pair of surges. Armour takes its worth away."
