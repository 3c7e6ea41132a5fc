"""The stated limits of a pack. docs/limits.md explains them."""

FILE_BYTES = 20_000_000
FORMULA_FILE_BYTES = 2_000_000
CATALOGUE_LINES = 600_000
"""Of one PO file."""
FILE_PARTS = 500_000
"""Keys, values and list items in one YAML file."""
PACK_FILES = 2_000
PACK_BYTES = 60_000_000
PACK_ICONS = 500
PACK_ICON_BYTES = 10_000_000
ICON_BYTES = 500_000
ICON_PIXELS = 1_024
ICON_PARTS = 10_000
"""Elements of an SVG file, each as often as it is used."""
PROBLEMS = 100
"""A check stops after this many."""
YAML_NESTING = 32
TYPE_NESTING = 16
RECORD_CELLS = 1_000
TYPE_CELLS = 1_000_000
"""Single values in the largest data that a type allows, with every list at its longest."""
FILLED_IN_CELLS = 300_000
"""Fields and counts that a pack's values leave out. Its examples may leave out as many."""
FILLED_IN_TEXT = 10_000_000
"""Characters that all placeholders may give in one language; each value counts 20 more."""
FORMULA_NESTING = 60
RULE_CHARACTERS = 20_000
CALL_DEPTH = 50
NAME_LENGTH = 60
NUMBER = 10**12
"""Largest number that a pack may write or declare."""
INTERMEDIATE_NUMBER = 10**60
DICE_IN_POOL = 1_000
CARDS_IN_DRAW = 1_000
DIE_FACES = 1_000
EXPLOSIONS = 100
"""Further throws that one die of a pool may lead to."""
LIST_LENGTH = 10_000
RULE_WORK = 2_000_000
"""Operations that one call of a rule may need, a contest counted as one round."""
PROOF_WORK = 250_000
"""Steps that the proof of one rule may take."""
HOUSE_RULE_COMBINATIONS = 120
"""Sets of house rules that affect each other, which a build proves. Seven such rules make 120."""
ROUNDS = 1_000
"""Of a contest, and of `repeat: … until`."""
CONTEST_SECONDS = 1
"""Processor time after which `run` and `test` start no further round of a contest in one call."""
DICE_IN_CALL = 100_000
TRACE_STEPS = 20_000
"""Steps that an explanation records. Long lists and records count as several."""
ODDS_STEPS = 3_000_000
"""Runs of generated code, and table entries of dice pools, for one calculation of odds."""
ODDS_PAIRS = 20_000_000
"""Pairs of sides that a contest may keep track of at one moment."""
ODDS_PAIR_STEPS = 1_500_000_000
"""Those pairs, added up over all steps of all contests."""
ODDS_EXACT_WAYS = 10_000
"""Ways for the dice to fall, over all rounds, up to which a contest is calculated exactly."""
ODDS_EXACT_ROUNDS = 100
"""Rounds up to which `repeat: … until` is calculated exactly."""
ODDS_SECONDS = 60
ODDS_ROWS = 1_000
"""Rows of a table of odds."""
SAMPLES = 10_000_000
WORKBOOK_BYTES = 30_000_000
WORKBOOK_UNPACKED_BYTES = 200_000_000
WORKBOOK_CELLS = 10_000_000
"""With the empty cells and rows that lie before a filled one."""
SPECIAL_CASES = 100
IMPORT_CELLS = 500_000
"""Filled cells of a file whose tables are made into a pack."""
