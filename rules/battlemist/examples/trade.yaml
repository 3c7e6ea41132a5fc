# yaml-language-server: $schema=../../../schema/examples.schema.json
trade_rate:
  - {given: {cities: 0}, expect: 3}
  - {given: {cities: 1}, expect: 3}
  - {given: {cities: 2}, expect: 2}
  - {given: {cities: 3}, expect: 2}

bank_price:
  - {given: {wanted: 4, cities: 1}, expect: 12}
  - given: {wanted: 4, cities: 2}
    expect: 8
    under: bank_trade
    text: >-
      Du besitzt {cities, plural, one {eine Großstadt} other {# Großstädte}} und möchtest {wanted,
      plural, one {einen Rohstoff} other {# Rohstoffe}} von der Bank. Dafür gibst du {result} ab.

may_play_caravan:
  - {given: {phase: council}, expect: yes}
  - {given: {phase: economy}, expect: no}

may_trade_with_player:
  - {given: {caravan: yes, rounds_passed: 0}, expect: yes}
  - {given: {caravan: yes, rounds_passed: 1}, expect: no}
  - {given: {caravan: no, rounds_passed: 0}, expect: no}
