"""The HTTP server, and the path a request takes: faults, token, rate limits, then its route."""

import socket
import tempfile
import traceback
from collections import Counter, deque
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from random import Random

import orjson
from aiohttp import web

from .dm_limits import BURST, FLOOD
from .faults import Fault
from .openapi import DESCRIPTION, schema_problem
from .process import BotProcess
from .rate_limits import THREADS, RateLimits
from .refusals import MALFORMED, Refusal
from .rest import ROUTES, Request
from .world import World


class Loopback(World):
    """A Discord on 127.0.0.1 for the length of an `async with`; other options are the World's.

    `violations` lists what a correct bot never causes: malformed bodies, departures from the
    OpenAPI description, and requests to addresses that aren't modelled.
    """

    def __init__(self, *, seed=0, rate_limits=True, check_schema=True, **options):
        super().__init__(**options)
        self.rate_limits = RateLimits(self, rate_limits)
        self.check_schema = check_schema and DESCRIPTION.exists()
        self.violations = []
        self._random, self._faults, self._processes = Random(seed), [], []
        self._requests, self._counts = deque(maxlen=self.history), Counter()

    async def __aenter__(self):
        app = web.Application(client_max_size=100 * 1024 * 1024)
        for route in ROUTES:
            method, path = route.split()
            app.router.add_route(method, f"/api/v10{path}", partial(self._serve, route))
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_route("*", "/{path:.*}", self._serve_unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        self._directory = tempfile.TemporaryDirectory(prefix="loopback-")
        host = await self._listen()
        self.url = f"http://{host}"
        self.api_url, self.gateway_url = f"{self.url}/api/v10", f"ws://{host}/gateway"
        return self

    async def __aexit__(self, kind, error, trace):
        for process in self._processes:
            if process.running:
                await process.kill()
            if error and process.log_path.exists():
                error.add_note(f"The end of the bot's log:\n{process.log[-4000:]}")
        self.clear_faults()
        self.gateway.drop()
        await self._runner.cleanup()
        self._directory.cleanup()

    async def process(self, module, *arguments, kind=BotProcess, **options):
        """Prepare a BotProcess, with a port and a directory of its own, without starting it."""
        directory = Path(tempfile.mkdtemp(dir=self._directory.name))
        process = kind(self, await self._listen(), directory, module, *arguments, **options)
        self._processes.append(process)
        return process

    async def start(self, module, *arguments, **options):
        """Start a BotProcess and wait until its shards are connected."""
        return await (await self.process(module, *arguments, **options)).start()

    def switch_on_hidden_limits(self, speed=1):
        """Limit the opening of DMs and the making of threads, as Discord is reported to.

        For a bot that is told it may send `speed` times Discord's 50 requests a second, every
        window is that many times shorter.
        """
        self.dm_limits.refuse_bursts(seconds=BURST[1] / speed)
        self.dm_limits.quarantine_floods(seconds=FLOOD[1] / speed)
        self.rate_limits.limit_threads(seconds=THREADS[1] / speed)

    def inject(self, effect, route="*", **options):
        """Add a Fault and return it; where several would strike a request, the earliest does."""
        self._faults.append(Fault(Random(self._random.random()), effect, route, **options))
        return self._faults[-1]

    def clear_faults(self):
        """End every fault."""
        while self._faults:
            self._faults.pop().clear()

    def requests(self, route="*", *, channel=None, status=None):
        """The latest requests that match, in order of arrival."""
        return [
            request
            for request in self._requests
            if fnmatchcase(request.route, route)
            and (channel is None or channel.id == request.channel_id)
            and status in (None, request.status)
        ]

    def count(self, route="*", *, status=None):
        """How many requests have ever finished that match."""
        return sum(
            count
            for (its_route, its_status), count in self._counts.items()
            if fnmatchcase(its_route, route) and status in (None, its_status)
        )

    async def _listen(self):
        listener = socket.create_server(("127.0.0.1", 0))
        await web.SockSite(self._runner, listener, backlog=4096).start()
        return f"127.0.0.1:{listener.getsockname()[1]}"

    async def _serve(self, route, http):
        params = {
            key: int(text) if text.isdecimal() else text for key, text in http.match_info.items()
        }
        token = params.get("interaction_token") or params.get("webhook_token")
        interaction = self.interactions.get(token)
        channel_id = interaction.channel.id if interaction else params.get("channel_id")
        request = Request(route, params, http.host, self.now(), channel_id)
        self._requests.append(request)
        headers = {}
        try:
            request.body, request.files = await _read(http)
            self._check_schema(request)
            fault = next((fault for fault in self._faults if fault.claims(request)), None)
            request.fault = fault and fault.effect
            if fault and not fault.applied:
                await fault.strike()
                request.arrived_at = self.now()
            if not token:
                if http.headers.get("Authorization") != f"Bot {self.token}":
                    raise Refusal(401)
                headers = self.rate_limits.admit(request)
            body = ROUTES[route](self, request)
            request.status = 204 if body is None else 200
            response = _response(request.status, body, headers)
            if fault and fault.applied:
                await fault.strike()
            return response
        except Refusal as refusal:
            request.status, request.code = refusal.status, refusal.code
            if refusal.code in MALFORMED and refusal.code != request.fault:
                self._violation(f"{route}: {refusal}")
            return _response(refusal.status, refusal.body, headers | refusal.headers)
        except ConnectionError:
            if http.transport:
                http.transport.abort()
            return web.Response()
        except Exception:
            self._violation(f"{route} broke the double:\n{traceback.format_exc()}")
            raise
        finally:
            self._counts[route, request.status] += 1
            if not self.keep_files:
                request.files = dict.fromkeys(request.files)

    async def _serve_unknown(self, http):
        self._violation(f"{http.method} {http.path} is not an address the double serves")
        return _response(404, Refusal(404).body, {})

    def _check_schema(self, request):
        checked = self.check_schema and request.body is not None
        if checked and (problem := schema_problem(request.route, request.body)):
            self._violation(f"{request.route}: {problem}")

    def _violation(self, text):
        if len(self.violations) < 100:
            self.violations.append(text)


async def _read(http):
    if http.transport:
        # asyncio's 256 KiB reads fragment the heap, so that memory creeps up under load.
        http.transport.max_size = 16 * 1024
    if http.content_type != "multipart/form-data":
        data = await http.read()
        return orjson.loads(data) if data else None, {}
    body, files = {}, {}
    async for part in await http.multipart():
        if part.filename:
            files[part.filename] = bytes(await part.read())
        else:
            body = orjson.loads(await part.read())
    return body, files


def _response(status, body, headers):
    if body is None:
        return web.Response(status=status, headers=headers)
    if isinstance(body, str):
        return web.Response(status=status, text=body, content_type="text/html", headers=headers)
    # discord.py parses a body only when the content type is exactly this, with no charset.
    headers = headers | {"Content-Type": "application/json"}
    return web.Response(status=status, body=orjson.dumps(body), headers=headers)
