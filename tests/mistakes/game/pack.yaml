format: 2
name: skirmish
title: Scharmützel
language: de
document: Notizen
topics: [army, travel]
