title: Armies
source: Common mechanics

types:
  Troop:
    label: Troop
    rows_of: troops
  TroopProfile:
    label: Troop profile
    fields:
      points: {label: Points a model, type: 1..200}
      most_squads: {label: Most squads, type: 1..9}
      largest_squad: {label: Largest squad, type: 1..60}
  Squad:
    label: Squad
    fields:
      troop: {label: Troop, type: Troop}
      models: {label: Models, type: 1..60, default: 1}
  Weapon:
    label: Weapon
    rows_of: weapons
  WeaponProfile:
    label: Weapon profile
    fields:
      attacks: {label: Attacks, type: roll 1..12}
      hit_on: {label: Hits on, type: 2..6}
      damage: {label: Damage, type: roll 1..12}

values:
  army_points:
    label: Points for an army
    type: 100..5000
    value: 500
  troops:
    label: Troops
    by: {troop: Troop}
    type: TroopProfile
    rows:
      captain: {points: 80, most_squads: 1, largest_squad: 1}
      spearmen: {points: 10, most_squads: 4, largest_squad: 20}
      riders: {points: 25, most_squads: 2, largest_squad: 6}
  weapons:
    label: Weapons
    by: {weapon: Weapon}
    type: WeaponProfile
    rows:
      sword: {attacks: 2, hit_on: 3, damage: 1}
      flail: {attacks: D3, hit_on: 4, damage: D3+1}
      catapult: {attacks: 1, hit_on: 5, damage: 2D6-1}

rules:
  army_cost:
    label: The points of a legal army
    inputs: {army: The army list}
  weapon_damage:
    label: The damage that a weapon deals

refusals:
  no_captain: An army needs a captain.
  taken_too_often: "{troop} may be taken {limit, plural, one {once} other {# times}}."
  squad_too_large: "A squad of {troop} may have {limit, plural, one {# model} other {# models}}, not {models}."
  over_points: "The army is {excess, plural, one {# point} other {# points}} over the limit of {army_points}."

text:
  mustering:
    label: Mustering an army
    text: >-
      Choose squads for up to {army_points} points, among them a captain. The table says what each
      model costs, how often a troop may be taken and how large its squads may be.
    show: [troops]
  striking:
    label: Striking with a weapon
    text: >-
      Roll the weapon's attacks, and then a die for each attack. Each hit deals the weapon's damage:
      with a flail, {weapons.flail.damage}.
    show: [weapons]
