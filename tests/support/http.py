from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer


@asynccontextmanager
async def recording_server(*answers):
    """A loopback server that gives each (status, JSON) in turn: yields its URL and the requests."""
    received, answers = [], list(answers)

    async def handle(request):
        received.append((request.path, request.headers, await request.read()))
        status, body = answers.pop(0) if answers[1:] else answers[0]
        return web.json_response(body, status=status)

    app = web.Application()
    app.router.add_post("/{path:.*}", handle)
    async with TestServer(app, host="127.0.0.1") as server:
        yield f"http://127.0.0.1:{server.port}", received
