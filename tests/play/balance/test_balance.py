"""Expected odds are counted by hand, or are those of a pack that has the setting in its files."""

import multiprocessing
import pickle
from fractions import Fraction
from itertools import product

import pytest

from packs import checked, pack_files, write_pack
from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.application import with_edits
from regelwerk.editing.edits import SetCell
from regelwerk.editing.merge import merge
from regelwerk.model.effects import guards_in
from regelwerk.model.notation import write_data
from regelwerk.model.problems import Mistake
from regelwerk.play.balance import workers
from regelwerk.play.balance.ranges import can_vary, read_axis
from regelwerk.play.balance.study import Study
from regelwerk.play.balance.trials import Trials
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question, Refused

TOPIC = """
types:
  Unit: {label: Unit, choice: {scout: Scout, knight: Knight, giant: Giant}}
  Stats:
    label: Stats
    fields: {hit: {label: Hits on, type: 1..7}, price: {label: Price, type: 0..9}}
  Goods: {label: Goods, counts: Unit, each: 0..9}
  Side: {label: Side, fields: {life: {label: Life, type: 0..9}}}
values:
  die: {label: Die, type: die, value: d6}
  bonus: {label: Bonus, type: 0..5, value: 1}
  cap: {label: Cap, type: 0..9, value: 3}
  share: {label: Share, type: fraction 0..1, value: 50%}
  split: {label: Split, type: 0..4, value: 2}
  doubled: {label: Doubled, type: yes/no, value: no}
  leader: {label: Leader, type: Unit, value: knight}
  damage: {label: Damage, type: roll 0..9, value: d4+1}
  wound: {label: Wound, type: 0..3, value: 1}
  wall: {label: Wall, type: 0..999, value: 100}
  stock: {label: Stock, type: Goods, value: {scout: 1, knight: 2}}
  order: {label: Order, type: order of Unit, value: [scout, knight, giant]}
  loot: {label: Loot, type: 0..9, by: {face: 1..6}, rows: {1-4: 0, 5-6: 3}}
  stats:
    label: Units
    type: Stats
    by: {unit: Unit}
    rows: {scout: {hit: 5, price: 1}, knight: {hit: 4, price: 3}, giant: {hit: 2, price: 8}}
refusals:
  too_many: At most {cap} may go.
constraints:
  bonus_capped: The bonus stays within the cap of {cap}.
scenarios:
  hit: {label: A scout attacks, rule: attack, given: {unit: scout}AIM}
  prize: {label: The prize, rule: prize, given: {party: 2}}
  crowd: {label: A crowd, rule: prize, given: {party: 3}}
  duel: {label: A duel, rule: duel}
  siege: {label: A siege, rule: siege, aim: {mean: at least 150}}
"""
RULES = """
constraint bonus_capped:
  bonus is at most cap

helper hits(of_unit: Stats) -> yes/no:
  give roll die + bonus is at least of_unit.hit

rule attack(unit: Unit) -> yes/no:
  give hits(stats[unit])

rule prize(party: 0..9) -> fraction 0..99:
  require party is at most cap else too_many
  let found = loot[roll die] + roll damage + stock.knight + stats[leader].price
  give found * share / split * (if doubled then 2 else 1)

helper hurt(side: Side, taken: 0..1) -> Side:
  give side with (life: side.life - taken * wound but at least 0)

rule duel() -> yes/no:
  let first_one = Side(life: 3)
  let second_one = Side(life: 2)
  contest between first_one and second_one:
    each side deals (if roll d6 + bonus is at least 5 then 1 else 0)
    then takes blow and becomes hurt(side, blow)
  until side.life is 0
  give first_one.life is more than 0

rule siege() -> 0..2000:
  give wall + roll d6
"""
HOUSE_RULES = {
    "house-rules/tight.yaml": "label: Tight\nvalues: {cap: 1 less}\n",
    "house-rules/big.yaml": "label: Big\nvalues: {stats.giant.price: 1 more, stats.scout.hit: 3}\n",
}


def files(aim=""):
    return pack_files(TOPIC.replace("AIM", aim and f", aim: {aim}"), RULES, HOUSE_RULES)


@pytest.fixture(scope="module")
def pack():
    return checked(files())


@pytest.fixture
def balance(regelwerk, tmp_path):
    def run(*arguments, aim=""):
        return regelwerk("balance", write_pack(tmp_path / "tiny", files(aim)), *arguments)

    return run


def chance(row, value=True):
    return sum(Fraction(each["exact"]) for each in row["outcomes"] if each["value"] == value)


def fully_checked(pack, setting):
    declared = pack.declared
    edits = [SetCell(path, declared.cells[path].data, data) for path, data in setting.items()]
    edited = with_edits(pack.files, declared, merge(pack.files, declared, edits))
    return check_pack(edited, declared.applied)


def assert_as_in_the_files(pack, points):
    """Gives the reasons for which there were no odds."""
    reasons, known = set(), {}
    for setting, name, answer in points:
        if (key := str(setting)) not in known:
            full, problems = fully_checked(pack, setting)
            known[key] = full and Calculator(full), {problem.code for problem in problems}
        calculator, codes = known[key]
        if not calculator:
            assert answer.is_invalid and answer.reason in codes, setting
            reasons.add(answer.reason)
            continue
        scenario = pack.scenarios[name]
        try:
            assert answer == calculator.odds(Question(scenario.rule, scenario.given)), setting
        except Refused as refused:
            assert (answer.reason, answer.text.default) == (refused.reason, refused.messages["en"])
            reasons.add(answer.reason)
    return reasons


@pytest.mark.parametrize("house_rules", [(), ("tight",)])
def test_every_setting_gives_what_a_full_check_and_fresh_code_give(house_rules):
    pack = checked(files(), *house_rules)
    paths = [path for path, cell in pack.declared.cells.items() if can_vary(cell)]
    axes = [read_axis(pack, path) for path in paths if path != "wall"]
    axes.append(read_axis(pack, "bonus", "-1..7"))
    study = Study(pack, ["hit", "prize", "crowd"])  # one for all, so a trace of a setting shows
    points = (point for axis in axes for point in study.sweep([axis]))
    expected = {"broken-constraint", "division-by-zero", "missing-row", "out-of-range", "too_many"}
    assert assert_as_in_the_files(pack, points) >= expected


def test_a_contest_forgets_what_it_cached_under_another_setting(pack):
    axes = [read_axis(pack, "bonus", "0..2"), read_axis(pack, "wound", "1..3")]
    points = list(Study(pack, ["duel"]).sweep(axes))
    assert len({str(point.answer) for point in points}) == 9
    assert_as_in_the_files(pack, points)


def test_a_setting_that_leaves_a_bound_open_gets_its_guard():
    topic = """
    values: {gap: {label: Gap, type: 0..1, value: 0}}
    scenarios: {odd: {label: Odd, rule: odd, given: {a: 5, b: 7}}}
    """
    rules = """
    rule odd(a: 1..1000000, b: 1..1000000) -> fraction -1..1:
      give 1 / (1 + gap * (a * a - 2 * b * b - 1))
    """
    pack = checked(pack_files(topic, rules))
    axis = read_axis(pack, "gap")
    assert not guards_in(pack) and guards_in(fully_checked(pack, {axis.path: 1}).pack)
    points = list(Study(pack).sweep([axis]))
    assert [point.answer.mean for point in points] == [1, Fraction(-1, 73)]


def test_only_cells_that_are_read_are_tried(pack):
    study = Study(pack)
    assert set(study.cells_read("hit")) == {"die", "bonus", "stats.scout.hit"}
    assert study.cells_read("duel") == ["bonus", "wound"]
    assert set(study.cells_read("prize")) == {
        *("die", "cap", "share", "split", "doubled", "leader", "damage"),
        *("stock.knight", "loot.1-4", "loot.5-6", "stats.knight.price"),
    }


def test_each_kind_of_value_has_its_steps(pack):
    steps = {
        each.path: [
            point and write_data(point.setting[each.path]) for point in (each.down, each.up)
        ]
        for each in Study(pack, ["prize"]).sensitivities()
    }
    assert (
        steps.items()
        >= {
            "die": ["d4", "d8"],
            "share": ["2/5", "3/5"],
            "doubled": [None, "yes"],
            "leader": ["scout", "giant"],
            "damage": ["d4", "d4+2"],
            "loot.1-4": [None, "1"],
        }.items()
    )


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_other_processes_give_the_same_points_and_end_on_cancelling(pack, monkeypatch, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip("not on this system")
    monkeypatch.setitem(workers._SECONDS_WORTH, method, -1)
    monkeypatch.setattr(workers, "_start_method", lambda: method)
    axes = [read_axis(pack, "bonus")]
    with Study(pack, ["hit"], workers=2) as study:
        assert list(study.sweep(axes)) == list(Study(pack, ["hit"]).sweep(axes))
        assert multiprocessing.active_children()
        next(points := study.sweep(axes))
        points.close()
        assert not multiprocessing.active_children()


def test_another_process_keeps_the_house_rules():
    trials = pickle.loads(pickle.dumps(Trials(checked(files(), "tight"))))
    assert trials.pack.declared.values["cap"].data == 2


def test_progress_rises_and_can_cancel(pack):
    shares = []
    list(Study(pack, progress=shares.append).sensitivities())
    assert shares == sorted(shares) and 0.8 < shares[-1] <= 1

    def cancel(_done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(Study(pack, progress=cancel).sweep([read_axis(pack, "bonus")]))


@pytest.mark.parametrize(
    ("path", "span", "expected"),
    [
        ("Bonus", " 3 .. 1 ", "1 2 3"),
        ("bonus", "2-4", "2 3 4"),
        ("die", "[1, 1, 2], d6", "[1, 1, 2] d6"),
        ("bonus", "4, 0,4", "4 0"),
        ("wall", "", " ".join(map(str, range(90, 111)))),
        ("die", "W4..w10", "d4 d6 d8 d10"),
        ("damage", "d6-1..d6+1", "d6-1 d6 d6+1"),
        ("leader", "Knight..giant", "knight giant"),
        ("doubled", "", "no yes"),
        ("share", "0,5..100%", "1/2 11/20 3/5 13/20 7/10 3/4 4/5 17/20 9/10 19/20 1"),
        ("loot.5..6", "2", "2"),
    ],
)
def test_ranges_as_people_type_them(pack, path, span, expected):
    assert " ".join(map(write_data, read_axis(pack, path, span).values)) == expected


@pytest.mark.parametrize(
    ("path", "span", "code"),
    [
        ("bonsu", "", "unknown-value"),
        ("stats.scout", "", "not-a-cell"),
        ("order", "", "cannot-vary"),
        ("bonus", "1..", "bad-range"),
        ("bonus", "1..2..3", "bad-range"),
        ("damage", "d4..2d6", "bad-range"),
        ("share", "0,5", "ambiguous-comma"),
        ("wall", "0..999999999999", "too-many-settings"),
    ],
)
def test_slips_in_a_range(pack, path, span, code):
    with pytest.raises(Mistake) as caught:
        read_axis(pack, path, span)
    assert caught.value.problem.code == code


def test_a_grid_as_json(balance):
    arguments = "--vary", "bonus=0..4", "--vary", "stats.scout.hit=5..6", "--scenario", "hit"
    rows = balance(*arguments, "--with", "tight", "--json").json["rows"]
    for row, (bonus, hit) in zip(rows, product(range(5), (5, 6)), strict=True):
        assert (row["values"], row["scenario"]) == ({"bonus": bonus, "stats.scout.hit": hit}, "hit")
        if bonus <= 2:
            assert chance(row) == Fraction(sum(n + bonus >= hit for n in range(1, 7)), 6)
        else:
            assert (row["refused"], row["outcomes"]) == ("broken-constraint", [])
            assert "within the cap of 2" in row["message"]


def test_a_curve_shows_the_present_the_aim_and_what_is_not_allowed(balance):
    out = balance("--vary", "bonus", "--scenario", "hit", aim="{yes: 60 to 70%}").out
    lines = {line.split()[0]: line for line in out.splitlines()}
    assert "50.0%" in lines["1*"] and "✓" not in lines["1*"]
    assert "66.7%" in lines["2"] and "✓" in lines["2"]
    assert "Not allowed: With the house rule “Tight”" in lines["3"]


def test_the_chart_ranks_by_labels_in_german(balance):
    out = balance("--scenario", "hit", "--lang", "de").out.replace("\xa0", " ")
    assert out.index("Die: d6 (die)") < out.index("Bonus: 1 (bonus)")
    assert "Units › Scout › Hits on: 5 (stats.scout.hit)" in out
    assert "25,0 %  −25,0" in out and "66,7 %  +16,7" in out and "Nicht erlaubt" in out


def test_a_missed_aim_gets_its_smallest_changes(balance):
    entries = balance("--json", aim="{yes: over 80%}").json["scenarios"]
    by_name = {entry["scenario"]: entry for entry in entries}
    remedies = {name: [row["values"] for row in e["remedies"]] for name, e in by_name.items()}
    # A bonus of 3 would do too, but it breaks the cap under a house rule.
    assert remedies["hit"] == [{"stats.scout.hit": 3}]
    assert remedies["siege"] == [{"wall": 147}]
    assert (by_name["hit"]["meets_aims"], by_name["duel"]["meets_aims"]) == (False, None)
    assert "Wall: 100 → 147 (wall)" in balance("--scenario", "siege").out


def test_wrong_questions(balance, regelwerk, tmp_path):
    assert balance("--scenario", "dual", "--json").json["usage"] == "unknown-scenario"
    twice = balance("--vary", "cap", "--vary", "CAP", "--json")
    assert (twice.status, twice.json["problems"][0]["code"]) == (1, "too-many-values")
    assert balance("--vary", "bonus=8..9").status == 1
    assert balance("--vary", "bonus=8..9", "--vary", "cap=1").status == 1
    empty = regelwerk("balance", write_pack(tmp_path / "empty", pack_files()), "--json")
    assert (empty.status, empty.json["refused"]) == (1, "no_scenarios")
