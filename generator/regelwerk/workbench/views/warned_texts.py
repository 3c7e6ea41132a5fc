"""The text that a warning is about."""

from regelwerk.model.problems import Problem
from regelwerk.model.subjects import TextSubject, WordsSubject


def text_warned_of(problem: Problem) -> TextSubject | None:
    is_warning = problem.severity == "warning" and problem.subjects
    return text_of(problem.subjects[0]) if is_warning else None


def text_of(subject: object) -> TextSubject | None:
    if isinstance(subject, TextSubject | WordsSubject):
        return TextSubject(subject.language, subject.key)
    return None
