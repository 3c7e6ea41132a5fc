types:
  Count: {label: Count, type: 0..99}
  Share: {label: Share, type: fraction 0..1}
  Gem: {label: Gem, choice: {ruby: Ruby, opal: Opal, jade: Jade, class: Classy}}
  Rare: {label: Rare gem, part_of: Gem, only: [opal, jade]}
  Gems: {label: Gems, type: list of 0..3 Gem}
  Bag: {label: Bag, counts: Gem, each: 0..9}
  Heap: {label: Heap, counts: Gem, each: 0..999}
  Span:
    label: Span
    fields:
      count: {label: Count, type: 0..9, default: 1}
      index: {label: Index, type: 0..9}
      range: {label: Range, type: 0..9, default: 2}
  Chest:
    label: Chest
    fields:
      span: {label: Span, type: Span}
      lock: {label: Lock, type: Rare}
      gems: {label: Gems, type: Gems}
      share: {label: Share, type: Share, default: 1/2}
      open: {label: Open, type: yes/no, default: no}
  Fighter:
    label: Fighter
    fields:
      life: {label: Life, type: 0..9}
      wins_ties: {label: Wins ties, type: yes/no}
values:
  limit: {label: Limit, type: 1..9, value: 3}
  favourite: {label: Favourite, type: Gem, value: opal}
  ranking: {label: Ranking, type: order of Gem, value: [jade, ruby, opal, class]}
  odd_die: {label: Odd die, type: die, value: [0, 0, 5]}
  near: {label: Near, by: {steps: 1..6}, type: 0..9, rows: {4-6: 2, 1-3: 1}}
  far: {label: Far, by: {steps: 0..1000000000}, type: 0..9, rows: {0: 7, 1-999: 8, 1000-1000000000: 9}}
  worth:
    label: Worth
    by: {gem: Rare, cut: yes/no}
    type: fraction 0..9
    rows: {opal: {yes: 3/2, no: 1}, jade: {yes: 4, no: 2}}
refusals:
  too_far: That is too far.
constraints:
  count_within_range: The count may not exceed the range.
