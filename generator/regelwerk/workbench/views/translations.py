"""Source texts and their translations, side by side."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import escape

from regelwerk.model.pack import State, Text
from regelwerk.workbench.fields import Input
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.difference import difference
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.text_filters import chosen_texts, filters
from regelwerk.workbench.views.text_helps import Helps, helps, tools
from regelwerk.workbench.views.text_order import chapter_of, chapters, place_in_words
from regelwerk.workbench.views.text_previews import preview
from regelwerk.workbench.views.translation_job import Job, progress

_TEXTS_A_PAGE = 25


class Pair(NamedTuple):
    text: Text
    chapter: str
    place: object
    state: State | None
    source: Input
    is_source_locked: bool
    typo: Input
    translation: Input | None
    difference: list[tuple[str, str]]
    """From the earlier source to this one: runs that are `equal`, `delete`d or `insert`ed."""
    helps: Helps
    previews: tuple[str, str]


def view(page: Page) -> dict[str, Any]:
    job = Job(page)
    offered = {each.name: each for each in filters(job)}
    chosen = offered[page.choice("filter", list(offered))]
    used = set(map(chapter_of, job.sources.values()))
    titles = {name: title for name, title in chapters(page.words).items() if name in used}
    chapter = page.choice("chapter", ["", *titles])
    texts = chosen_texts(job, chosen, chapter)
    part = page.part(texts, _TEXTS_A_PAGE)
    open_here = [text for text in part.items if job.is_open(text.key)]
    return {
        "target": job.language,
        "filters": list(offered.values()),
        "filter": chosen.name,
        "chapters": titles,
        "chapter": chapter,
        "progress": progress(page.sound_pack),
        "edits_sources": _edits_sources(job),
        "part": part,
        "pairs": [_pair(job, *at) for at in zip(part.items, helps(job, part.items), strict=True)],
        "first_text": next(iter(open_here or part.items), None),
        "open_page": _next_open_page(job, texts, part.number),
        **tools(job),
    }


def live_parts(page: Page) -> dict[str, str]:
    """By the id of their element: the figures that follow each keystroke."""
    figures = html("translating-progress", page.language, progress=progress(page.sound_pack))
    return {"progress": figures} | {
        each.option: escape(f"{each.label.render(page.language)} ({len(each.keys)})")
        for each in filters(Job(page))
    }


def _edits_sources(job: Job) -> bool:
    return not job.language or job.page.choices.get("sources") == "yes"


def _pair(job: Job, text: Text, own_helps: Helps) -> Pair:
    page, key, language = job.page, text.key, job.language
    declared, entry = page.pack.declared, job.entries.get(key)
    earlier = entry and job.saved_states[key] == "review" and (entry.previous or entry.source)
    source = page.fields.text(declared.language, key)
    is_edited = page.fields.text_edit(declared.language, key)
    return Pair(
        text,
        chapter_of(text),
        place_in_words(page.words, text),
        job.states.get(key),
        source if key in declared.texts else source._replace(text=text.wording),
        text.is_implied or not (is_edited or _edits_sources(job)),
        page.fields.typo(key),
        page.fields.text(language, key) if language else None,
        list(difference(earlier, text.wording)) if earlier and earlier != text.wording else [],
        own_helps,
        (preview(page, declared.language, key), preview(page, language, key)),
    )


def _next_open_page(job: Job, texts: Sequence[Text], present: int) -> int | None:
    """The next other one with an open text. After the last come the earlier ones."""
    pages = {at // _TEXTS_A_PAGE + 1 for at, text in enumerate(texts) if job.is_open(text.key)}
    return min(pages - {present}, key=lambda number: (number < present, number), default=None)
