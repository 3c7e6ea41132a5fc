format: 1
name: pools
title: Everyday pools
language: en
document: The benchmarks
topics: [main]
