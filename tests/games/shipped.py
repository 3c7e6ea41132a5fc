"""The packs under rules/, each checked and run only once."""

from functools import cache

from regelwerk.execute.examples import run_all_examples
from regelwerk.pipeline import open_pack
from regelwerk.resources import SHIPPED_PACKS
from regelwerk.store.packs import packs_under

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
