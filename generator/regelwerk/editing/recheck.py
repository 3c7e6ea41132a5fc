"""The preview of edits to a pack with long catalogues, at the cost of the rows that they concern.

The edits are written into an excerpt and checked there by the ordinary passes, except for the
proof, which alone needs every row: `SettingChecker` makes that, of the rules that the edits reach.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from regelwerk.compiler.pipeline import Checked, check_pack
from regelwerk.compiler.settings import SettingChecker
from regelwerk.editing.blame import blame
from regelwerk.editing.edits import Edit, SetCell, TextEdit
from regelwerk.editing.excerpts import Excerpts, long_catalogues
from regelwerk.editing.merge import merge
from regelwerk.editing.preview import Preview, preview
from regelwerk.editing.row_index import LocalEdit, RowIndex
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import TextSubject

_Item = TypeVar("_Item")
_unproved = partial(check_pack, proves=False)


def recheck_of(pack: Pack, warnings: Sequence[Problem]) -> "Recheck | None":
    """None if the pack has nothing to leave out."""
    tables = long_catalogues(pack.declared)
    return Recheck(pack, warnings, Excerpts(pack, tables)) if tables else None


class Recheck:
    def __init__(self, pack: Pack, warnings: Sequence[Problem], excerpts: Excerpts) -> None:
        self._pack, self._warnings = pack, warnings
        self._index, self._settings = RowIndex(pack, excerpts), SettingChecker(pack)

        @lru_cache(maxsize=4)
        def excerpt(rows: frozenset[CellPath]) -> Checked:
            return _unproved(excerpts.files(rows), pack.declared.applied)

        self._excerpt = excerpt

    def preview(self, edits: Sequence[Edit]) -> Preview | None:
        """None if it takes the full check to tell.

        Its pack has the edited values and texts to show, but the stored files: it cannot be saved.
        """
        pack, declared = self._pack, self._pack.declared
        merged = merge(pack.files, declared, edits)
        local = [edit for edit in merged.applied if isinstance(edit, LocalEdit)]
        setting = {edit.path: edit.new for edit in local if isinstance(edit, SetCell)}
        if not local or len(local) < len(merged.applied):
            return None
        if not all(path in declared.cells for path in setting):
            return None
        before, old = self._excerpt(self._index.rows_for(local))
        if before is None:
            return None
        inside, after, found = preview(before, local, _unproved)
        if inside.applied != local:
            return None
        if after is None and any(isinstance(edit, SetCell) for edit, _problem in found):
            return None  # as when a house rule leaves its range, where the proof would not start
        whole: Pack | None = pack
        if setting:
            quoted_by_proof = (*declared.constraints.values(), *declared.refusals.values())
            whole, faults = self._settings.checked(setting, {text.key for text in quoted_by_proof})
            known = {problem.identity for _edit, problem in found}
            found += blame([p for p in faults if p.identity not in known], inside, before.declared)
        if not (whole and after):
            found = [each for each in found if each[1].severity == "error"]
        seen = {problem.identity for problem in old}
        new = (each for each in found if each[1].identity not in seen)
        if not all(edit or _texts_of(problem) for edit, problem in new):
            return None  # it would be shown by its line, which is another in the whole
        if not (whole and after):
            return Preview(merged, None, found)
        return Preview(merged, _with_texts(whole, before, after), self._advice(local, old, found))

    def _advice(
        self,
        edits: Sequence[Edit],
        old: Sequence[Problem],
        found: Sequence[tuple[Edit | None, Problem]],
    ) -> list[tuple[Edit | None, Problem]]:
        """The pack's own warnings, changed as the edits change those of the excerpt."""
        seen = {problem.identity for problem in old}
        made_by_cutting = seen - {problem.identity for problem in self._warnings}
        judged = seen | {problem.identity for _edit, problem in found}
        edited = {edit.subject for edit in edits if isinstance(edit, TextEdit)}
        return [
            *(
                (None, p)
                for p in self._warnings
                if not (p.identity in judged or edited & _texts_of(p))
            ),
            *(each for each in found if each[1].identity not in made_by_cutting),
        ]


def _texts_of(problem: Problem) -> set[TextSubject]:
    """The text that it is about, if there is one."""
    return set([subject for subject in problem.subjects if isinstance(subject, TextSubject)][:1])


def _with_texts(whole: Pack, before: Pack, after: Pack) -> Pack:
    texts = _patched(whole.declared.texts, before.declared.texts, after.declared.texts)
    wording = {
        language: _patched(own, before.wording[language], after.wording[language])
        for language, own in whole.wording.items()
    }
    translations = {}
    for language, own in whole.translations.items():
        old, new = before.translations[language], after.translations[language]
        translations[language] = own._replace(
            texts=_patched(own.texts, old.texts, new.texts),
            states=_patched(own.states, old.states, new.states),
            remarks=_patched(own.remarks, old.remarks, new.remarks),
        )
    declared = whole.declared._replace(texts=texts)
    return whole._replace(declared=declared, wording=wording, translations=translations)


def _patched(
    whole: Mapping[str, _Item], before: Mapping[str, _Item], after: Mapping[str, _Item]
) -> dict[str, _Item]:
    patched = {**whole, **after}
    for gone in before.keys() - after.keys():
        patched.pop(gone, None)
    return patched
