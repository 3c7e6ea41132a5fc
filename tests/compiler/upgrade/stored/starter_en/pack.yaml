# A pack holds one game. After each change, run `regelwerk check` and `regelwerk test`.
format: 1
name: my_game        # the name of the generated Python package
title: My game
language: en         # the language of the labels and text
document: My notes   # where the rules come from
topics: [journey]    # each topic has a .yaml file, and a .rule file for its formulas
