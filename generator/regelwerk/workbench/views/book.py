"""The rulebook, with the unsaved edits if they are sound."""

from typing import Any, get_args

from regelwerk.book.book_file import book_content, file_name
from regelwerk.book.compose import compose, compose_aid
from regelwerk.book.paper import usual_paper
from regelwerk.model.pack import Paper
from regelwerk.workbench.views.page import Page


def view(page: Page) -> dict[str, Any]:
    languages = list(page.pack.wording)
    chosen = page.choice("language", sorted(languages, key=lambda each: each != page.language))
    paper = page.choice("paper", [usual_paper(page.pack.declared, chosen), *get_args(Paper)])
    return {
        "languages": languages,
        "paper": paper,
        "chosen": chosen,
        "is_aid": page.choices.get("kind") == "aid",
    }


def download(page: Page, format: str) -> tuple[str, bytes]:
    chosen, pack = view(page), page.drafted.pack or page.pack
    book = (compose_aid if chosen["is_aid"] else compose)(pack, chosen["chosen"])
    book = book._replace(paper=chosen["paper"])
    return file_name(pack, book, format), book_content(pack, book, format)
