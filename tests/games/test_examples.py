"""The examples of every pack under rules/, as `regelwerk test` runs them."""

import pytest

from games.shipped import ROOTS, checked_at, opened, report_of, shown
from regelwerk.cli.verdicts import failure_lines
from regelwerk.messages import render
from regelwerk.play.rules.inputs import public_rules
from regelwerk.python.output_folder import plan_build
from regelwerk.resources import SHIPPED_PACKS
from regelwerk.wording.describer import Describer


def every_example():
    """A faulty pack has none here; it fails `test_pack_has_no_problem`."""
    for root in ROOTS:
        for verdict in report_of(root).verdicts if checked_at(root).pack else ():
            place = verdict.example.place
            name = f"{root.name}/{place.source.name}:{place.line}:{verdict.example.rule}"
            yield pytest.param(root, verdict, id=name)


@pytest.mark.parametrize(("root", "verdict"), list(every_example()))
def test_example(root, verdict):
    if not verdict.passed:
        heading, *rest = failure_lines(verdict, Describer(opened(root), "en"))
        pytest.fail("\n".join([render(heading.line, "en"), *rest]), pytrace=False)


@pytest.mark.parametrize("root", ROOTS, ids=lambda root: root.name)
def test_pack_has_no_problem(root):
    assert shown(checked_at(root).problems) == []
    assert shown(report_of(root).problems) == []


def test_every_rule_has_an_example(pack):
    assert public_rules(pack).keys() - {example.rule for example in pack.examples} == set()


def test_every_refusal_has_an_example(pack):
    assert pack.declared.refusals.keys() - {example.refused for example in pack.examples} == set()


def test_every_house_rule_has_an_example(pack):
    tried = {verdict.example.house_rule for verdict in report_of(pack.files.root).verdicts}
    assert pack.declared.house_rules.keys() - tried == set()


def test_generated_code_is_current(pack):
    problems = []
    plan = plan_build([pack], SHIPPED_PACKS.parent / "generated", problems)
    assert plan, shown(problems)
    stale = [change.name for change in plan.packages[pack.declared.name]]
    assert stale == [], "run `regelwerk build`"
