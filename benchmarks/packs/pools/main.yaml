title: Pools
source: The benchmarks
rules:
  total: {label: Sum}
  best: {label: Sum of the highest}
  successes: {label: Successes}
