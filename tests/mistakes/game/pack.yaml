format: 1
name: skirmish
title: Scharmützel
language: de
document: Notizen
topics: [army, travel]
