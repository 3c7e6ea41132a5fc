# yaml-language-server: $schema=../../schema/pack.schema.json
format: 1
name: steine
title: Steine der Macht
language: de
document: Steine der Macht, Szenario für ein Miniaturenspiel
topics: [overview, setup, rounds, digging, checks, alchemy, spoils, retreat, victory]
