# yaml-language-server: $schema=../../../schema/examples.schema.json
upkeep:
  - given: {army: {footman: 1}, settlements: 0}
    expect: {grain: 1, wood: 0, iron: 0}
    quoted: 4 Unterhaltsphase
  - given: {army: {archer: 1}, settlements: 0}
    expect: {grain: 1, wood: 0, iron: 0}
    quoted: 4 Unterhaltsphase
  - given: {army: {cavalry: 1}, settlements: 0}
    expect: {grain: 1, wood: 0, iron: 1}
    quoted: 4 Unterhaltsphase
  - given: {army: {}, settlements: 1}
    expect: {grain: 0, wood: 1, iron: 1}
    quoted: 4 Unterhaltsphase
  - given: {army: {monster: 1}, settlements: 0}
    expect: {grain: 0, wood: 0, iron: 0}
  - given: {army: {}, settlements: 3}
    expect: {grain: 0, wood: 3, iron: 3}
  - given: {army: {footman: 2, archer: 1, cavalry: 1}, settlements: 1}
    expect: {grain: 4, wood: 1, iron: 2}
    under: paying_upkeep
    text: >-
      Zu deinem Reich gehören {army}, dazu {settlements, plural, one {eine Siedlung} other {#
      Siedlungen}}. Als Unterhalt zahlst du {result}.

shortfall:
  - given: {army: {cavalry: 2}, settlements: 1, stock: {grain: 2, wood: 1, iron: 3}}
    expect: {grain: 0, wood: 0, iron: 0}
  - given: {army: {cavalry: 2}, settlements: 1, stock: {grain: 1, wood: 9, iron: 1}}
    expect: {grain: 1, wood: 0, iron: 2}
    under: shortage
    text: >-
      Zu versorgen sind {army} und {settlements, plural, one {eine Siedlung} other {# Siedlungen}}.
      In deinem Vorrat liegen {stock}. Für den Unterhalt fehlen dir {result}.

removal_suffices:
  - {given: {army: {footman: 3}, removed: {}, stock: {grain: 2}}, expect: no}
  - {given: {army: {footman: 3}, removed: {footman: 1}, stock: {grain: 2}}, expect: yes}
  # Without iron it is the cavalry that has to go.
  - {given: {army: {footman: 1, cavalry: 1}, removed: {footman: 1}, stock: {grain: 1}}, expect: no}
  - {given: {army: {footman: 1, cavalry: 1}, removed: {cavalry: 1}, stock: {grain: 1}}, expect: yes}
  - {given: {army: {footman: 1}, removed: {archer: 1}, stock: {}}, refused: not_in_army}
