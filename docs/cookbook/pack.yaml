format: 2
name: cookbook
title: The Regelwerk cookbook
language: en
document: Common mechanics of tabletop games
topics: [cards, dice, turns, players, armies, tables]
