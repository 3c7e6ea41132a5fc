# yaml-language-server: $schema=../../schema/topic.schema.json
title: Steine in Formeln
source: Sonderregeln, Steine der Macht

types:
  Payment: {label: Bezahlte alchemistische Steine, type: 0..199}

values:
  uses_formulas:
    label: Darf Steine der Macht in Formeln einsetzen
    by: {figure: Figure}
    type: yes/no
    rows: {inner_alchemist: yes, outer_alchemist: yes, fighter: no}
  components_per_stone: {label: Komponenten je Stein der Macht, type: 1..9, value: 1}
  stone_worth:
    label: Wert eines Steins der Macht in alchemistischen Steinen
    type: 1..9
    value: 2
  stone_weight:
    label: Anrechnung eines Steins der Macht auf das Verstärkungslimit
    type: 0..9
    value: 1

rules:
  components_replaced:
    label: Komponenten, die die eingesetzten Steine ersetzen
    inputs: {figure: Figur, spent: Eingesetzte Steine der Macht}
  boost_paid:
    label: Bezahlte Kosten einer Verstärkung, in alchemistischen Steinen
    basis: ruling
    reason: Das Verstärkungslimit steht im Grundspiel, nicht in der Vorlage; es wird angegeben.
    inputs:
      figure: Figur
      spent: Eingesetzte Steine der Macht
      ordinary: Eingesetzte alchemistische Steine
      boost_limit: Verstärkungslimit
  stones_after_formula:
    label: Getragene Steine nach einer Formel
    basis: ruling
    reason: >-
      Die Vorlage nennt beide Verwendungen nebeneinander. Jeder Stein dient nur einer davon.
    inputs:
      figure: Figur
      carried: Getragene Steine
      as_components: Als Komponenten eingesetzte Steine
      as_boost: Zur Verstärkung eingesetzte Steine

refusals:
  no_formulas: Diese Figur kann Steine der Macht nicht in Formeln einsetzen.
  over_boost_limit: Diese Steine überschreiten zusammen das Verstärkungslimit.
  stones_not_carried: So viele Steine der Macht hat die Figur nicht bei sich.

text:
  using_stones:
    label: Steine einsetzen
    text: >-
      Wer Formeln wirkt, darf dafür die Steine der Macht verbrauchen, die er selbst trägt. Jeder
      Stein dient dabei entweder als Komponente oder als Verstärkung. Danach ist er fort und zählt
      am Ende für niemanden.
    show: [uses_formulas]
  stone_as_component:
    label: Als Komponente
    text: >-
      Ein Stein der Macht tritt an die Stelle von
      {components_per_stone, plural, one {# Komponente} other {# Komponenten}} der Formel.
  stone_as_boost:
    label: Als Verstärkung
    text: >-
      Beim Verstärken einer Formel ist ein Stein der Macht so viel wert wie {stone_worth, plural,
      one {# alchemistischer Stein} other {# alchemistische Steine}}. Auf das Verstärkungslimit des
      Grundspiels wird er dagegen wie {stone_weight, plural, one {# Stein} other {# Steine}}
      angerechnet. So gelingen Formeln, die sonst außer Reichweite wären.
