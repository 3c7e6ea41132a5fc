"""Re-rolls, explosions and dice of calculated size for the random rules: text and meaning."""

VEIN_DIE = ("blank", "iron+iron", "gold+iron")
D2, D3 = (1, 2), (1, 2, 3)


def rerolled_once(roll, die, is_unwanted):
    face = roll(die)
    return roll(die) if is_unwanted(face) else face


def exploded(roll, amount, die, lowest, depth):
    """Every throw."""
    faces = wave = [roll(die) for _ in range(amount)]
    for _ in range(depth):
        wave = [roll(die) for face in wave if face >= lowest]
        faces = faces + wave
    return faces


REPEATED_DICE = [
    ("worth[roll ore_die]", lambda v, roll: 5 if roll(("gold", "iron", "iron")) == "gold" else 1),
    (
        "(roll b of vein_die).iron",
        lambda v, roll: sum(roll(VEIN_DIE).count("iron") for _ in range(v["b"])),
    ),
    ("(roll d(b + 1))", lambda v, roll: roll(tuple(range(1, v["b"] + 2)))),
    ("(roll d2 rerolling each a once)", lambda v, roll: rerolled_once(roll, D2, v["a"].__eq__)),
    ("(roll d2 rerolling at most b once)", lambda v, roll: rerolled_once(roll, D2, v["b"].__ge__)),
    ("(roll d2 rerolling at least 2 once)", lambda v, roll: rerolled_once(roll, D2, (2).__le__)),
    # Re-rolling until none shows has no end to list, so these never re-roll.
    ("(roll d2 rerolling each 3 until none shows)", lambda v, roll: roll(D2)),
    ("(roll d2 rerolling at least (b + 3) until none shows)", lambda v, roll: roll(D2)),
    ("(roll d2 rerolling at most 0 until none shows)", lambda v, roll: roll(D2)),
    ("(roll d2 exploding up to b times)", lambda v, roll: sum(exploded(roll, 1, D2, 2, v["b"]))),
    (
        "(roll d3 exploding on at least a once adding to the pool drop highest 1)",
        lambda v, roll: sum(sorted(exploded(roll, 1, D3, v["a"], 1))[:-1]),
    ),
    (
        "(roll 2d2 exploding once adding to the pool counting at most 1)",
        lambda v, roll: exploded(roll, 2, D2, 2, 1).count(1),
    ),
]
