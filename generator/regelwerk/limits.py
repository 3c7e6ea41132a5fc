"""The stated limits of a pack. docs/limits.md explains them."""

FILE_BYTES = 32_000_000
YAML_NESTING = 32
FORMULA_NESTING = 60
RULE_CHARACTERS = 20_000
CALL_DEPTH = 50
NAME_LENGTH = 60
NUMBER = 10**12
"""Largest number that a pack may write or declare."""
INTERMEDIATE_NUMBER = 10**60
DICE_IN_POOL = 1_000
DIE_FACES = 1_000
LIST_LENGTH = 10_000
RULE_WORK = 2_000_000
"""Operations that one call of a rule may need, a contest counted as one round."""
PROOF_WORK = 250_000
"""Steps that the proof of one rule may take."""
