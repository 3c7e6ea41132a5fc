format: 2
name: border
title: A border battle, with records for sides
language: en
document: The benchmarks
topics: [main]
