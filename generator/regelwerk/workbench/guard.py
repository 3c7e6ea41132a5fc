"""Lets only the page that this start of the workbench opened read or change anything."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-src blob:; "
        "img-src 'self' data:; "
        "frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = (
    "Open the address that “regelwerk edit” printed.\n"
    "Öffne die Adresse, die „regelwerk edit“ ausgegeben hat.\n"
)


class Guard:
    """The token is in the path, because a cookie would reach every other port of this computer."""

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app = app
        self._token = token.encode()
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._app if self._is_welcome(scope) else PlainTextResponse(_REFUSAL, 403)
        await answer(scope, receive, send_with_headers)

    def _is_welcome(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        host, token = headers.get("host"), scope["path"].lstrip("/").partition("/")[0]
        return (
            host in self._hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and compare_digest(token.encode(errors="replace"), self._token)
        )
