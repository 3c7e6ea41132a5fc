# yaml-language-server: $schema=../../../schema/examples.schema.json
components_replaced:
  - {given: {figure: inner_alchemist, spent: 1}, expect: 1}
  - {given: {figure: outer_alchemist, spent: 3}, expect: 3}
  - {given: {figure: outer_alchemist, spent: 4}, refused: too_many_stones}
  - {given: {figure: fighter, spent: 1}, refused: no_formulas}

boost_paid:
  - {given: {figure: outer_alchemist, spent: 1, ordinary: 0, boost_limit: 1}, expect: 2}
  - {given: {figure: inner_alchemist, spent: 0, ordinary: 3, boost_limit: 3}, expect: 3}
  - {given: {figure: inner_alchemist, spent: 2, ordinary: 1, boost_limit: 3}, expect: 5}
  - given: {figure: inner_alchemist, spent: 2, ordinary: 2, boost_limit: 3}
    refused: over_boost_limit
  - given: {figure: inner_alchemist, spent: 4, ordinary: 0, boost_limit: 5}
    refused: too_many_stones
  - given: {figure: fighter, spent: 1, ordinary: 0, boost_limit: 3}
    refused: no_formulas

stones_after_formula:
  - {given: {figure: inner_alchemist, carried: 3, as_components: 1, as_boost: 1}, expect: 1}
  - {given: {figure: outer_alchemist, carried: 2, as_components: 0, as_boost: 2}, expect: 0}
  - given: {figure: outer_alchemist, carried: 2, as_components: 1, as_boost: 2}
    refused: stones_not_carried
  - given: {figure: outer_alchemist, carried: 4, as_components: 1, as_boost: 0}
    refused: too_many_stones
  - given: {figure: fighter, carried: 1, as_components: 1, as_boost: 0}
    refused: no_formulas
