"""The workbench's addresses. The work runs in threads, so that no request holds up another."""

import asyncio
import json
import mimetypes
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from typing import Any
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from regelwerk import limits
from regelwerk.messages import LANGUAGES
from regelwerk.model.problems import Mistake
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _, actions, member_actions, scenario_actions, sheets
from regelwerk.workbench.fields import Input
from regelwerk.workbench.markup import html
from regelwerk.workbench.preferences import Preferences
from regelwerk.workbench.variants import overview, suffix_of, variant
from regelwerk.workbench.views import (
    balance,
    book,
    charts,
    examples,
    house_rules,
    members,
    review,
    translations,
    trial,
    values,
)
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.problems import Shown, slot
from regelwerk.workbench.views.status import status
from regelwerk.workbench.workspace import Stored, Workspace

_VIEWS: dict[str, Callable[[Page], dict[str, Any]]] = {
    "values": values.view,
    "trial": trial.view,
    "examples": examples.view,
    "house-rules": house_rules.view,
    "balance": balance.view,
    "translating": translations.view,
    "book": book.view,
    "members": members.view,
    "sheet": lambda page: {},
    "review": review.view,
}
_VIEWS_FOR_TYPING = ("values", "translating")
"""They only show the draft, so it is rechecked just as far as its edits reach."""
_ACTIONS: dict[str, Callable[[Page], actions.Answer]] = {
    "save": actions.save,
    "save-house-rule": actions.save_house_rule,
    "rename-house-rule": house_rules.rename,
    "undo": actions.undo,
    "redo": actions.redo,
    "rebuild": actions.rebuild,
    "add-language": actions.add_language,
    "keep-scenario": scenario_actions.keep_scenario,
    "add-member": member_actions.add_member,
    "rename-member": member_actions.rename_member,
    "remove-member": member_actions.remove_member,
    "set-aim": scenario_actions.set_aim,
}
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_CHARTS = {"trial-odds": charts.trial_odds, "scenario-odds": charts.scenario_odds}
_FILES: dict[str, Callable[[Page], tuple[str, bytes]]] = {
    "book.html": lambda page: book.download(page, "html"),
    "book.pdf": lambda page: book.download(page, "pdf"),
    "sheet.xlsx": sheets.download,
}


class _Abandoned(Exception):
    """The page no longer waits for this answer."""


class _Work:
    """How far the answer to one request has come."""

    def __init__(self) -> None:
        self.is_abandoned = Event()
        self.share: float | None = None
        self.draw: Callable[[], str] | None = None

    def progress(self, done: float) -> None:
        if self.is_abandoned.is_set():
            raise _Abandoned
        self.share = done

    def interim(self, draw: Callable[[], str]) -> None:
        self.progress(self.share or 0)
        self.draw = draw


def application(workspaces: Sequence[Workspace], token: str, asked_language: str) -> Starlette:
    numbers = {str(number): number for number in range(len(workspaces))}
    running: dict[str, _Work] = {}  # by the page's ticket

    preferences = Preferences(asked_language)

    def language_of(request: Request) -> str:
        asked = request.query_params.get("lang", "")
        return asked if asked in LANGUAGES else asked_language or "en"

    def shell(request: Request) -> Response:
        query, accepted = request.query_params, request.headers.get("accept-language", "")
        language = preferences.language(query.get("lang", ""), accepted)
        identities = [workspace.identity for workspace in workspaces]
        address = query.get("pack", "")
        number = preferences.game(numbers.get(address.partition("~")[0]), identities)
        titles = [_title(workspace, language) for workspace in workspaces]
        context = {
            "number": number,
            "packs": titles,
            "title": titles[number],
            "languages": LANGUAGES,
        }
        workspace = variant(workspaces[number], address)
        suffix = "" if workspace is workspaces[number] else suffix_of(*workspace.house_rules)
        return HTMLResponse(
            html("shell", language, identity=workspace.identity, suffix=suffix, **context)
        )

    async def answer(request: Request) -> Response:
        if (number := numbers.get(request.path_params["pack"].partition("~")[0])) is None:
            raise HTTPException(404)
        body = await body_of(request)
        if body is None:
            text = _("That is too large: the most is {size} MB.", size=limits.PACK_BYTES // 10**6)
            return JSONResponse(actions.message(language_of(request), text), 413)

        ticket = request.query_params.get("ticket", "")
        work = running[ticket] = _Work()

        async def watch() -> None:
            await request.receive()  # after the body, only the disconnect can come
            work.is_abandoned.set()

        watcher = asyncio.create_task(watch())
        try:
            workspace = await run_in_threadpool(
                variant, workspaces[number], request.path_params["pack"]
            )
            arguments = workspace, workspaces, request, body, language_of(request), work
            return await run_in_threadpool(_respond, *arguments)
        except _Abandoned:
            return Response(status_code=204)
        finally:
            work.is_abandoned.set()
            watcher.cancel()
            running.pop(ticket, None)

    async def share_done(request: Request) -> Response:
        return JSONResponse(running.get(request.path_params["ticket"], _Work()).share)

    def interim(request: Request) -> Response:
        """Null if nothing has been found since it was last asked for."""
        work = running.get(request.path_params["ticket"], _Work())
        draw, work.draw = work.draw, None
        return JSONResponse(draw and draw())

    routes = [
        Route("/", shell),
        static_files(),
        Route("/progress/{ticket}", share_done),
        Route("/interim/{ticket}", interim),
        Route("/{pack}/{action}", answer, methods=["POST"]),
    ]
    return Starlette(routes=[Mount(f"/{token}", routes=routes)])


def static_files() -> Mount:
    # Some Windows machines call these plain text, and a browser then ignores them.
    for ending, kind in _MEDIA_TYPES.items():
        mimetypes.add_type(kind, ending)
    return Mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))


def _title(workspace: Workspace, language: str) -> str:
    pack = workspace.stored().pack
    return Describer(pack, language).wording(pack.declared.title) if pack else workspace.root.name


async def body_of(request: Request) -> bytes | None:
    """None if it is too large."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.PACK_BYTES:
                return None
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)


def _read(body: bytes) -> tuple[list[tuple[int, Input]], dict[str, str]]:
    sent = json.loads(body)
    inputs = [
        (int(each["number"]), Input(*(_text(each[part]) for part in Input._fields)))
        for each in sent["inputs"]
    ]
    return inputs, {name: _text(chosen) for name, chosen in sent["choices"].items()}


def _text(sent: object) -> str:
    """A browser can send half of an emoji, which no file can hold."""
    return str(sent).encode(errors="replace").decode()


def _respond(
    workspace: Workspace,
    open_packs: Sequence[Workspace],
    request: Request,
    body: bytes,
    language: str,
    work: _Work,
) -> Response:
    action, stored = request.path_params["action"], workspace.stored()
    if not re.fullmatch(r"[0-9a-z-]{1,40}", tab := request.query_params.get("tab", "")):
        raise HTTPException(400)
    if action == "overview":
        return JSONResponse(overview(workspace, language))
    try:
        inputs, choices = ([], {}) if action == "upload" else _read(body)
        # While the pack is broken, inputs cannot be read, so the tab keeps them.
        last_input = (
            workspace.tabs.receive(stored.pack, tab, inputs).last_input if stored.pack else 0
        )
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise HTTPException(400) from None
    if action == "leave":
        workspace.tabs.close(tab)
        response = Response()
    elif stored.pack is None:
        response = _broken(stored, language)
    else:
        is_typing = (choices.get("view") or "values") in _VIEWS_FOR_TYPING
        is_feedback = is_typing and action in ("status", "view")
        page = Page(
            workspace,
            stored,
            tab,
            choices,
            language,
            is_feedback=is_feedback,
            open_packs=open_packs,
        )
        response = _answer(page, request, body, work)
    response.headers["X-Last-Input"] = str(last_input)
    return response


def _broken(stored: Stored, language: str) -> Response:
    summary = _("Nothing can be saved until the files are mended.").render(language)
    blocked = {"revision": stored.revision, "summary": summary, "is_blocked": True, "notices": ""}
    empty: dict[str, object] = {"problems": {}, "edited": [], "previews": {}, "states": {}}
    shown = html("broken", language, problems=stored.problems)
    return JSONResponse({"html": shown, "status": blocked | empty})


def _answer(page: Page, request: Request, body: bytes, work: _Work) -> Response:
    action, language = request.path_params["action"], page.language
    try:
        if action in _FILES:
            name, content = _FILES[action](page)
            kind = "text/html" if name.endswith(".html") else "application/octet-stream"
            return Response(content, headers={"X-File-Name": quote(name)}, media_type=kind)
        if action == "upload":
            return JSONResponse(sheets.upload(page, request.query_params.get("name", ""), body))
        if action in _ACTIONS:
            return JSONResponse(_ACTIONS[action](page))
        return JSONResponse(_part_of_page(page, action, work))
    except Mistake as mistake:
        return JSONResponse(actions.message(language, _("That did not work."), [mistake.problem]))


def _part_of_page(page: Page, action: str, work: _Work) -> dict[str, Any]:
    language = page.language
    if action in _CHARTS:
        return {"html": html("chart", language, **_CHARTS[action](page, work.progress))}
    if action in balance.PARTS:
        return balance.part(page, action, work.progress, work.interim)
    if action == "trial-result":
        result = trial.result(page)
        problems = {
            name: slot(name, [Shown("", "error", text)], language)
            for name, text in result["mistakes"].items()
        }
        return {"html": html(action, language, **result), "problems": problems}
    if action not in ("status", "view"):
        raise HTTPException(404)
    answer: dict[str, Any] = {"status": status(page)}
    if action == "view":
        view = page.choice("view", list(_VIEWS))
        answer |= {"view": view, "html": html(view, language, page=page, **_VIEWS[view](page))}
    return answer
