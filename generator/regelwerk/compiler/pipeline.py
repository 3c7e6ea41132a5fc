"""The passes from a pack's files to a checked pack. Each goes on past what it has reported."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from regelwerk.compiler.advise.bare_numbers import find_bare_numbers
from regelwerk.compiler.advise.glossary import find_stray_terms
from regelwerk.compiler.advise.oversights import find_oversights
from regelwerk.compiler.advise.remarks import find_misplaced_remarks
from regelwerk.compiler.declare.declarations import declare
from regelwerk.compiler.declare.examples import read_examples
from regelwerk.compiler.declare.scenarios import read_scenarios
from regelwerk.compiler.formulas.requirements import has_details, refusal_details
from regelwerk.compiler.formulas.rules import check_formulas
from regelwerk.compiler.load.documents import Documents, load_documents
from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.load.structure import sift
from regelwerk.compiler.load.yaml_tree import read_tree
from regelwerk.compiler.prove.guards import with_guards
from regelwerk.compiler.prove.proof import prove
from regelwerk.compiler.prove.witness import Readers
from regelwerk.compiler.text.filler import fill_texts
from regelwerk.compiler.text.labels import Labeller
from regelwerk.compiler.text.targets import check_targets
from regelwerk.compiler.translations.catalogues import fill_translation, read_translations
from regelwerk.compiler.upgrade.meanings import report_changed_places
from regelwerk.compiler.upgrade.places import Reading
from regelwerk.model.example_facts import expected_facts
from regelwerk.model.pack import Declarations, Example, HouseRule, Pack
from regelwerk.model.problem_groups import folded
from regelwerk.model.problems import LimitedProblems, Problem, TooManyProblems, reading_order
from regelwerk.model.source import PackFiles


class Checked(NamedTuple):
    pack: Pack | None
    """None if any problem is an error."""
    problems: list[Problem]


def open_pack(root: Path, house_rules: Sequence[str] = ()) -> Checked:
    problems: list[Problem] = []
    files = read_pack(root, problems)
    return Checked(None, problems) if problems else check_pack(files, house_rules)


def check_pack(
    files: PackFiles, house_rules: Sequence[str] = (), *, proves: bool = True
) -> Checked:
    """Without the proof, the pack is fit to be read but not to be run or saved."""
    problems, pack, cut_short = LimitedProblems(), None, []
    try:
        found = _run_passes(files, house_rules, problems, proves)
        if found and not any(problem.severity == "error" for problem in problems):
            pack = found
            problems += find_oversights(pack)
            problems += find_bare_numbers(pack)
            problems += find_stray_terms(pack)
            problems += find_misplaced_remarks(pack)
    except TooManyProblems:
        cut_short = [problems.and_more()]
    return Checked(pack, folded(sorted(problems, key=reading_order)) + cut_short)


def declarations_of(
    files: PackFiles, house_rules: Sequence[str], problems: list[Problem]
) -> Declarations | None:
    """What can be read of the YAML, even if the pack has errors."""
    documents = load_documents(files, problems)
    declared = documents and declare(documents, house_rules, problems)
    if documents and declared and (detailed := has_details(documents.formulas.values())):
        rules = check_formulas(documents.formulas, declared, []).rules
        return declared._replace(details=refusal_details(rules, detailed, []))
    return declared


def examples_of(pack: Pack, house_rule: HouseRule) -> tuple[Example, ...]:
    """Whether or not it is applied. Reads only its own file."""
    document = sift(read_tree(house_rule.label.place.source), "house-rule").document
    assert document, "the pack is sound"
    alone = Documents(document, {}, {}, {}, {house_rule.name: document}, frozenset())
    return read_examples(alone, pack.declared, pack.rules, frozenset(), [])


def _run_passes(
    files: PackFiles, house_rules: Sequence[str], problems: list[Problem], proves: bool
) -> Pack | None:
    documents = load_documents(files, problems)
    if documents is None or (declared := declare(documents, house_rules, problems)) is None:
        return None
    rules, constraints, faulty_rules = check_formulas(documents.formulas, declared, problems)
    unsure = has_details(documents.formulas.values()) if faulty_rules else set()
    declared = declared._replace(details=refusal_details(rules, unsure, problems))
    if report_changed_places(Reading(files, documents, declared, problems), problems):
        return None  # the later passes would judge a meaning that the pack may not have
    every = read_examples(documents, declared, rules, faulty_rules, problems)
    facts = {each.text.key: expected_facts(each, rules) for each in every if each.text}
    declared = declared._replace(example_facts=facts)
    examples = tuple(each for each in every if each.house_rule in (None, *declared.applied))
    scenarios = read_scenarios(declared, rules, faulty_rules, problems)
    wording = {declared.language: fill_texts(declared, problems)}
    check_targets(files, declared, problems)
    translations = read_translations(files, declared, problems)
    for language, translation in translations.items():
        if language != declared.language:
            wording[language] = fill_translation(declared, translation, problems)
    pack = Pack(files, declared, rules, constraints, examples, scenarios, wording, translations)
    if not proves:
        return pack
    readers = Readers(wording, translations)
    proof = prove(declared, rules, constraints, readers, lacks_rules=bool(faulty_rules))
    problems += proof.problems
    problems[:] = map(Labeller(declared, wording).for_files, problems)
    return with_guards(pack, proof.open)
