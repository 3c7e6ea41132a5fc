# Ein Paket enthält ein Spiel. Führe nach jeder Änderung `regelwerk check` und `regelwerk test` aus.
format: 1
name: my_game        # der Name des erzeugten Python-Pakets
title: Mein Spiel
language: de         # die Sprache der Bezeichnungen und Texte
document: Notizen    # woher die Regeln stammen
topics: [journey]    # jedes Thema hat eine .yaml-Datei und eine .rule-Datei für seine Formeln
