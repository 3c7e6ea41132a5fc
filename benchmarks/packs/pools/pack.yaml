format: 2
name: pools
title: Everyday pools
language: en
document: The benchmarks
topics: [main]
