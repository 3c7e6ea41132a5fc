"""The packs under rules/, each checked and run only once."""

from functools import cache

from regelwerk.compiler.pipeline import open_pack
from regelwerk.disk.packs import packs_under
from regelwerk.play.rules.examples import run_all_examples
from regelwerk.resources import SHIPPED_PACKS

ROOTS = packs_under(SHIPPED_PACKS)
checked_at = cache(open_pack)


def shown(problems):
    return [f"{problem.place}: {problem.cause.render('en')}" for problem in problems]


def opened(root):
    pack, problems = checked_at(root)
    assert pack, "\n".join(shown(problems))
    return pack


@cache
def report_of(root):
    return run_all_examples(opened(root))
