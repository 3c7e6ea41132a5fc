"""What `test` says about a pack's aims."""

from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.cli import _
from regelwerk.cli.problems import place_as_json
from regelwerk.cli.terminal import GREEN, RED, YELLOW, Styled
from regelwerk.compiler.pipeline import check_pack
from regelwerk.play.odds.aim_checks import AimCheck, check_aims
from regelwerk.wording.describer import Describer


class AimReport(NamedTuple):
    words: Describer
    checks: list[AimCheck]
    """Of the game itself."""
    changed: list[AimCheck]
    """Those that the applied house rules take out of their aim, or into it."""

    @property
    def fails(self) -> bool:
        return any(check.now == "missed" for check in self.checks)

    def lines(self) -> Iterator[object]:
        for check in self.checks:
            if check.now != "met":
                yield Styled(self._line(check), RED if check.now == "missed" else YELLOW)
        if self.checks:
            met = sum(check.now == "met" for check in self.checks)
            summary = _("Aims met: {met} of {total}.", met=met, total=len(self.checks))
            yield Styled(summary, RED if self.fails else GREEN)
        names = list(self.words.pack.declared.applied)
        for check in self.changed:
            yield Styled(_("With {names}: {line}", names=names, line=self._line(check)), YELLOW)

    def as_json(self, checks: list[AimCheck]) -> list[dict[str, object]]:
        return [place_as_json(c.aim.place) | c.as_json(self.words.language) for c in checks]

    def _line(self, check: AimCheck) -> str:
        label = self.words.wording(self.words.pack.scenarios[check.scenario].label)
        return f"{check.aim.place}: {label}: {check.sentence.render(self.words.language)}"


def aim_report(words: Describer) -> AimReport:
    pack = words.pack
    if not (pack.declared.applied and any(each.aims for each in pack.scenarios.values())):
        return AimReport(words, check_aims(words), [])
    plain = check_pack(pack.files).pack
    assert plain, "its examples have just been run"
    checks = check_aims(words._replace(pack=plain))
    return AimReport(words, checks, [c for c in check_aims(words, checks) if c.now != c.before])
