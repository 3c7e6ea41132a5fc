# A house rule changes values and leaves the pack as it is. Try: regelwerk test --with generous
label: Generous loads
text: Everyone carries more.
values:
  load_limit: 5
examples:
  travel:
    - {given: {load: 5}, dice: [6, 6], expect: 7}
