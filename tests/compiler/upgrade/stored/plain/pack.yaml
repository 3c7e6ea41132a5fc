format: 1  # as released
name: plain
title: Stored
language: en
document: Notes
topics: [main]
