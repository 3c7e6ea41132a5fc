format: 1  # as released
name: places
title: Stored
language: en
document: Notes
topics: [main]
