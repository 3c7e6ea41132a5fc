"""The workbench where there is no pack yet: it offers ways to start one, and then opens that."""

import re
from collections.abc import Callable
from pathlib import Path, PurePath
from threading import Lock
from unicodedata import normalize

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from regelwerk import limits
from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.load.layout import is_device
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.editing.new_pack import (
    create_pack,
    require_empty,
    shipped_packs,
    starter,
    write_new_pack,
)
from regelwerk.messages import LANGUAGES
from regelwerk.model.problems import Mistake
from regelwerk.model.source import typed_place
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.app import body_of, static_files
from regelwerk.workbench.markup import html
from regelwerk.workbench.preferences import Preferences
from regelwerk.workbench.views.remedies import Worded


class Welcome:
    """Once a pack is made, every request goes to what `open_pack` gives for it."""

    def __init__(
        self, home: Path, token: str, language: str, open_pack: Callable[[Path], ASGIApp]
    ) -> None:
        self._home, self._preferences, self._open_pack = home, Preferences(language), open_pack
        self._lock, self._has_pack = Lock(), False
        routes = [
            Route("/", self._page),
            static_files(),
            Route("/start", self._start, methods=["POST"]),
        ]
        self._app: ASGIApp = Starlette(routes=[Mount(f"/{token}", routes=routes)])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    def _language_of(self, request: Request) -> str:
        accepted = request.headers.get("accept-language", "")
        return self._preferences.language(request.query_params.get("lang", ""), accepted)

    def _page(self, request: Request) -> Response:
        declared = (
            declarations_of(read_pack(root, []), (), []) for root in shipped_packs().values()
        )
        games = {
            name: d.title.wording for name, d in zip(shipped_packs(), declared, strict=True) if d
        }
        context = {"games": games, "home": str(self._home.absolute()), "languages": LANGUAGES}
        return HTMLResponse(html("welcome", self._language_of(request), **context))

    async def _start(self, request: Request) -> Response:
        language, content = self._language_of(request), await body_of(request)
        if content is None:
            text = _("That is too large: the most is {size} MB.", size=limits.PACK_BYTES // 10**6)
            return JSONResponse(message(language, text), 413)
        name, game, file = (request.query_params.get(key, "") for key in ("name", "game", "file"))
        return JSONResponse(
            await run_in_threadpool(self._create, name, game, file, content, language)
        )

    def _create(self, name: str, game: str, file: str, content: bytes, language: str) -> Answer:
        with self._lock:
            if self._has_pack:
                return {}
            try:
                if file:
                    folder = self._folder(
                        name, " ".join(re.findall(r"[^\W_]+", PurePath(file).stem))
                    )
                    answer = _from_file(folder, file, content, language)
                else:
                    template = shipped_packs().get(game)
                    folder, answer = self._folder(name, game if template else ""), {}
                    create_pack(folder, template or starter(language))
            except Mistake as mistake:
                problems = [mistake.problem]
                if mistake.problem.code in ("bad-folder-name", "folder-not-empty"):
                    said = Worded(mistake.problem.cause, [mistake.problem.remedy])
                    return {"message": html("slips", language, problems=[said])}
                return message(language, _("Nothing was saved."), problems)
            if "message" not in answer:
                self._app, self._has_pack = self._open_pack(folder), True
            return answer

    def _folder(self, typed: str, otherwise: str) -> Path:
        name = normalize(
            "NFC", " ".join(typed.split()) or otherwise[: limits.NAME_LENGTH].strip() or "mine"
        )
        if (
            len(name) > limits.NAME_LENGTH
            or not re.fullmatch(r"[^\W_][\w -]*", name)
            or is_device(name)
        ):
            cause = _("A folder cannot be called “{name}”.", name=name[:100])
            remedy = _("Choose a short name of letters, digits, spaces and hyphens.")
            raise Mistake("bad-folder-name", typed_place("", ""), cause, remedy)
        return self._home / name


def _from_file(folder: Path, file: str, content: bytes, language: str) -> Answer:
    from regelwerk.editing.imports.intake import new_pack_from  # openpyxl takes long to import

    require_empty(folder)
    (pack, problems), report = new_pack_from(folder, file, content, language)
    if pack is None:
        return message(language, _("Nothing was saved."), problems)
    write_new_pack(folder, pack.files.contents)
    return {"report": html("import-report", language, report=report, values=pack.declared.values)}
