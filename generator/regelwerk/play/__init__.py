"""Everything that runs the generated code: rules, examples, explanations, odds and comparisons."""
