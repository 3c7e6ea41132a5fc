# yaml-language-server: $schema=../../schema/pack.schema.json
format: 2
name: battlemist
title: Battlemist
language: de
document: Deutsche Spielhilfe zu Battlemist
topics: [overview, council, economy, turns, quests, movement, combat, conquest, supply, trade]
