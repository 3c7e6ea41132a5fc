"""Serves the workbench on this computer alone."""

import socket
from collections.abc import Callable
from secrets import token_urlsafe

import uvicorn
from starlette.types import ASGIApp

from regelwerk.workbench.guard import Guard

_LOOPBACK = "127.0.0.1"


def serve(app_at: Callable[[str], ASGIApp], port: int, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. `app_at` gets the token. If the port is in use, it takes another."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        listener = socket.create_server((_LOOPBACK, 0))
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        token, port = token_urlsafe(24), listener.getsockname()[1]
        app = Guard(app_at(token), token, port)
        config = uvicorn.Config(
            app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=1
        )
        announce(f"http://{_LOOPBACK}:{port}/{token}/")
        uvicorn.Server(config).run([listener])
