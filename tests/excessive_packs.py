"""Packs that ask for too much, each with the problem that it must give (None: it must work)."""

# ruff: noqa: UP031 (these packs are full of braces)
from packs import PACK_YAML, pack_files
from regelwerk import limits

MEMBERS = ", ".join(f"m{n}: M" for n in range(1000))
CHOICE = "types:\n  Big: {label: Big, choice: {" + MEMBERS + "}}\n"


def lines(template, count):
    """The template once for each `N` from 0, with `M` for the number after it."""
    return "".join(template.replace("N", str(n)).replace("M", str(n + 1)) for n in range(count))


def value(kind, data):
    return pack_files(f"values:\n  v: {{label: V, type: {kind}, value: {data}}}")


def probe(body, result="0..9", inputs="", topic="", helpers="", more=None):
    """A rule that `run` can call with a=1."""
    return pack_files(topic, f"{helpers}rule probe(a: 0..9{inputs}) -> {result}:\n  {body}\n", more)


def passage(text):
    values = "values:\n  v: {label: V, type: 0..9, value: 1}\n"
    return pack_files(f'{values}text:\n  t: {{label: T, text: "{text}"}}')


def pairs(depth, default=""):
    """Types Pair0 to Pair<depth>, each with two fields of the one before."""
    fields = f"x: {{label: X, type: PairN{default}}}, y: {{label: Y, type: PairN{default}}}"
    first = "types:\n  Pair0: {label: T, fields: {x: {label: X, type: 0..9, default: 1}}}\n"
    return first + lines(f"  PairM: {{label: T, fields: {{{fields}}}}}\n", depth)


def doubling(first, step, last, count=100, **others):
    return probe(
        f"let x0 = {first}\n" + lines(f"  let xM = {step}\n", count) + f"  give {last}", **others
    )


def calls(depth, body):
    first = "helper h0(a: 0..9) -> 0..9: give a\n"
    helpers = first + lines(f"helper hM(a: 0..9) -> 0..9: give {body}\n", depth)
    return probe(f"give h{depth}(a)", helpers=helpers)


def example(given):
    return probe(
        "give a", more={"examples/main.yaml": f"probe:\n  - {{given: {{a: {given}}}, expect: 1}}"}
    )


def file_of(name, unit, start=""):
    """A file just within the size limit."""
    most = limits.FORMULA_FILE_BYTES if name.endswith(".rule") else limits.FILE_BYTES
    count = (most - len(start)) // len(unit.encode()) - 1
    files = pack_files()
    files.contents[name] = (start + unit * count).encode()
    return files


def extra_files(count, text):
    return pack_files(more={f"examples/e{n}.yaml": text for n in range(count)})


LISTS = "types:\n  Deep0: {label: L, type: 0..9}\n"
SLOW_PROOF = "helper hN(a: 0..12, b: 0..12, c: 0..12) -> 0..0: give (a + b) * c - a * c - b * c\n"

CASES = {
    "large file": ("file-too-large", lambda: pack_files("#" * limits.FILE_BYTES)),
    "many files": ("pack-too-large", lambda: extra_files(limits.PACK_FILES, "")),
    "many bytes": (
        "pack-too-large",
        lambda: extra_files(limits.PACK_BYTES // limits.FILE_BYTES + 1, "#" * limits.FILE_BYTES),
    ),
    "file of list items": ("file-too-large", lambda: file_of("main.yaml", "- a\n")),
    "file of one flow list": ("file-too-large", lambda: file_of("main.yaml", "1,", "values: [")),
    "file of one key": ("file-too-large", lambda: file_of("main.yaml", "a: 1\n")),
    "file of brackets": ("nested-too-deeply", lambda: file_of("main.yaml", "[")),
    "file of one word": ("wrong-structure", lambda: file_of("main.yaml", "a")),
    "translation of many lines": ("file-too-large", lambda: file_of("locale/de.po", "#\n")),
    "translation of one entry": (
        None,
        lambda: file_of("locale/de.po", f'"{"a" * 40}"\n', 'msgid "a"\nmsgstr ""\n'),
    ),
    "rule file of blank lines": (None, lambda: file_of("main.rule", "\n")),
    "rule file of spaces": (None, lambda: file_of("main.rule", " ")),
    "rule file of starts": ("too-many-problems", lambda: file_of("main.rule", "rule\n")),
    "rule file of one word": ("rule-too-long", lambda: file_of("main.rule", "a")),
    "aliases": (
        "unsupported-yaml",
        lambda: pack_files("a0: &a0 [x]\n" + lines("aM: &aM [*aN, *aN]\n", 60)),
    ),
    "long digits": ("number-too-large", lambda: value("0..9", "9" * 100_000)),
    "long decimals": ("number-too-large", lambda: value("fraction 0..9", "0." + "1" * 100_000)),
    "long bound": ("number-too-large", lambda: value("0.." + "9" * 100_000, 1)),
    "long die": ("not-a-die", lambda: value("die", "d" + "9" * 100_000)),
    "long literal": ("number-too-large", lambda: probe("give " + "9" * 10_000)),
    "long pool": ("number-too-large", lambda: probe(f"give roll {'9' * 5000}d{'9' * 5000}")),
    "long input": ("number-too-large", lambda: example("9" * 100_000)),
    "long format": (
        "unknown-format",
        lambda: pack_files(more={"pack.yaml": PACK_YAML.replace("2", "2" * 5000)}),
    ),
    "long plural case": (
        "malformed-placeholder",
        lambda: passage("{v, plural, =%s {x} other {y}}" % ("9" * 5000)),
    ),
    "long path": ("path-too-long", lambda: passage("{v.%s}" % ("9" * 5000))),
    "exponent": ("not-a-number", lambda: value("fraction 0..9", "1e999999999")),
    "spaces in a type": ("unknown-type", lambda: value("0" + " " * 200_000 + "x", 1)),
    "spaces in a list type": ("unknown-type", lambda: value("list of" + " 1" * 100_000, 1)),
    "spaces in a number": ("not-a-whole-number", lambda: value("0..9", "1" + " " * 200_000 + "x")),
    "spaces in text": (None, lambda: passage("a" + " " * 200_000 + "b")),
    "long word in text": (None, lambda: passage("a" * 200_000)),
    "digits in text": (None, lambda: passage("1 " * 100_000)),
    "nested plurals": (
        "malformed-placeholder",
        lambda: passage("{v, plural, other {" * 2000 + "}}" * 2000),
    ),
    "long name": (
        "name-too-long",
        lambda: pack_files("values:\n  %s: {label: V, type: 0..9, value: 1}" % ("a" * 900)),
    ),
    "wide table": (
        None,
        lambda: probe(
            "give t[a, a]",
            topic="values:\n  t: {label: T, by: {x: 0..999999999999, y: 0..999999999999}, "
            "type: 0..9, rows: {0-999999999999: {0-999999999999: 1}}}",
        ),
    ),
    "wide gap": (
        "missing-row",
        lambda: pack_files(
            "values:\n  t: {label: T, by: {x: 0..999999999999}, type: 0..9, rows: {0: 1}}"
        ),
    ),
    "wide rows": (
        None,
        lambda: probe(
            "give a",
            topic="values:\n  t: {label: T, by: {%s}, type: 0..9, rows: %s1%s}"
            % (lines("kN: 1..20, ", 12), "{1-20: " * 12, "}" * 12),
        ),
    ),
    "nested list type": ("type-too-deep", lambda: value("list of " * 5000 + "0..9", "[]")),
    "bracketed type": (None, lambda: value("(" * 5000 + "0..9" + ")" * 5000, 1)),
    "nested input type": (
        "type-too-deep",
        lambda: probe("give a", inputs=", b: " + "list of " * 2000 + "0..9"),
    ),
    "chain of list types": (
        "type-too-large",
        lambda: probe(
            "give a",
            inputs=", b: Deep2000",
            topic=LISTS + lines("  DeepM: {label: L, type: list of DeepN}\n", 2000),
        ),
    ),
    "lists of long lists": (
        "type-too-large",
        lambda: probe(
            "give b",
            "Deep5",
            ", b: Deep5",
            LISTS + lines("  DeepM: {label: L, type: list of 9999..9999 DeepN}\n", 5),
        ),
    ),
    "doubling types": (
        "record-too-large",
        lambda: probe("give b", "Pair28", ", b: Pair28", pairs(28)),
    ),
    "doubling defaults": (
        "record-too-large",
        lambda: probe("give Pair28()", "Pair28", topic=pairs(28, ", default: {}")),
    ),
    "many large counts": (
        "too-many-left-out",
        lambda: pack_files(
            CHOICE
            + "  Bag: {label: B, counts: Big, each: 0..9}\nvalues:\n"
            + lines("  vN: {label: V, type: list of Bag, value: [%s]}\n" % ("{}," * 100), 300)
        ),
    ),
    "doubling lists": (
        "number-too-large",
        lambda: doubling("[a]", "xN + xN", "number of x100 but at most 9"),
    ),
    "nesting lists": ("type-too-deep", lambda: doubling("[a]", "[xN, xN]", "number of x100")),
    "deepening lists": ("type-too-deep", lambda: doubling("[a]", "[xN]", "number of x800", 800)),
    "squared numbers": ("number-too-large", lambda: doubling("a", "xN * xN", "x100 but at most 9")),
    "shared conditions": (
        None,
        lambda: doubling("a > 3", "(xN and a > 1) or (not xN and a < 7)", "if x100 then 1 else 0"),
    ),
    "shared equal conditions": (
        None,
        lambda: doubling("a > 3", "xN is xN", "if x100 then 1 else 0"),
    ),
    "long chain of conditions": (
        None,
        lambda: doubling("a > 3", "not xN", "if x700 then 1 else 0", 700),
    ),
    "call tree": ("too-much-work", lambda: calls(45, "hN(hN(a))")),
    "call chain": ("calls-too-deep", lambda: calls(2000, "hN(a)")),
    "deep calls of deep formulas": (
        None,
        lambda: calls(48, "if a is 0 then 0 else " * 50 + "hN(a)"),
    ),
    "else chain": (
        "formula-too-deep",
        lambda: probe("give " + "if a is 1 then 1 else " * 800 + "0"),
    ),
    "if statements": (None, lambda: probe("if a is 1: give 1\n  " * 900 + "give 0")),
    "otherwise chain": (None, lambda: probe("if a is 1: give 1 otherwise: " * 600 + "give 0")),
    "nested ifs": ("formula-too-deep", lambda: probe("if a > 1: " * 900 + "give 0 " * 901)),
    "brackets": ("formula-too-deep", lambda: probe("give " + "(" * 9000 + "a" + ")" * 9000)),
    "long sum": ("formula-too-deep", lambda: probe("give a" + "+a" * 9000)),
    "long or": ("formula-too-deep", lambda: probe("give a=1" + " or a=1" * 2500, "yes/no")),
    "nested loops": (
        "too-much-work",
        lambda: probe("give " + "sum of (" * 15 + "a" + lines(" for each iN in [1, 2, 3])", 15)),
    ),
    "nested short loops": (
        None,
        lambda: probe("give " + "sum of (" * 15 + "a" + lines(" for each iN in [1])", 15)),
    ),
    "nested bounds": (None, lambda: probe("give a" + " but at most 9 but at least 0" * 28)),
    "nested membership": (
        None,
        lambda: probe("give " + "(if " * 18 + "a" + " in 1..3 then 1 else 0)" * 18),
    ),
    "long repeat": (
        "too-much-work",
        lambda: probe("repeat 999999999999 times: a becomes a\n  give a"),
    ),
    "many dice": ("out-of-range", lambda: probe("give roll 1001d6 but at most 9")),
    "many faces": ("die-faces", lambda: probe("give roll d1001 but at most 9")),
    "pools in a loop": (
        "too-much-work",
        lambda: probe("repeat 99999 times: a becomes roll 1000d1000 but at most 9\n  give a"),
    ),
    "huge counts as a list": (
        "number-too-large",
        lambda: probe(
            "give number of (x for each x in Bag(m: 999999999999)) but at most 9",
            topic="types:\n  One: {label: O, choice: {m: M}}\n"
            "  Bag: {label: B, counts: One, each: 0..999999999999}",
        ),
    ),
    "huge result": (
        "type-too-large",
        lambda: probe(
            "let x = a for each i in Big\n  let y = x for each j in Big\n"
            "  give y for each k in Big",
            "list of 0..9999 (list of 0..9999 (list of 0..9999 (0..9)))",
            topic=CHOICE,
        ),
    ),
    "huge comparison": (
        "too-much-work",
        lambda: probe(
            "let x = a for each i in Big\n  let y = x for each j in Big\n"
            "  let z = (a for each i in Big)\n  let w = z for each j in Big\n"
            "  give (y for each k in Big) is (w for each k in Big)",
            "yes/no",
            topic=CHOICE,
        ),
    ),
    "unknown names": (
        "unknown-name",
        lambda: pack_files(
            "values:\n" + lines("  value_N: {label: Value N, type: 0..9, value: 1}\n", 3000),
            lines("helper hN() -> 0..9: give valeu_N\n", 3000),
        ),
    ),
    "unknown members": (
        "unknown-member",
        lambda: pack_files(
            CHOICE + "values:\n" + lines("  vN: {label: V, type: Big, value: mxN}\n", 3000)
        ),
    ),
    "unknown keys": (
        "too-many-problems",
        lambda: pack_files("values:\n" + lines("  vN: {lable: V, type: 0..9, value: 1}\n", 10000)),
    ),
    "syntax mistakes": (
        "unexpected-word",
        lambda: pack_files("", lines("helper hN() -> 0..9: give give\n", 10000)),
    ),
    "many slow proofs": (None, lambda: pack_files("", lines(SLOW_PROOF, 300))),
    "repeated long label": (
        "text-too-long",
        lambda: pack_files(
            "types:\n  Gem: {label: G, choice: {m: %s}}\nvalues:\n"
            "  v: {label: V, type: list of Gem, value: [%s]}\ntext:\n  t: {label: T, text: '%s'}"
            % ("x" * 10_000, "m," * 100, "{v}" * 3000)
        ),
    ),
}
