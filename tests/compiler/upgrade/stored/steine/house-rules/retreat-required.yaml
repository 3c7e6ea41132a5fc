# yaml-language-server: $schema=../../../schema/house-rule.schema.json
label: Siegpunkte nur nach einem Rückzug
text: >-
  Das Ziel „Keinen Stein entkommen lassen“ erreicht nur, wer den Gegner zum Rückzug gezwungen hat.

values:
  retreat_required: yes

examples:
  score:
    # Neither side retreated.
    - given:
        first: {carried: 2, saved: 0, retreated: no, killed_leader: no}
        second: {carried: 2, saved: 0, retreated: no, killed_leader: no}
      expect: {first: 0, second: 0, winner: nobody}
    # The second player retreated with empty hands.
    - given:
        first: {carried: 0, saved: 0, retreated: no, killed_leader: no}
        second: {carried: 0, saved: 0, retreated: yes, killed_leader: no}
      expect: {first: 1, second: 0, winner: first}
    # The second player retreated and saved stones.
    - given:
        first: {carried: 4, saved: 0, retreated: no, killed_leader: yes}
        second: {carried: 0, saved: 2, retreated: yes, killed_leader: no}
      expect: {first: 2, second: 0, winner: first}
