"""Sending the bot's connections through the operator's HTTPS_PROXY."""

from base64 import b64encode
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from yarl import URL


class ProxyConnector(aiohttp.TCPConnector):
    """Tunnels every encrypted connection through a proxy, except to the hosts in `no_proxy`.

    discord.py's own `proxy` option can't make exceptions, though the API, the gateway and a local
    rate-limit proxy are different hosts. All of its requests share this one connector.
    """

    def __init__(self, proxy: str, no_proxy: str) -> None:
        # No limit on connections, as in discord.py's own connector.
        super().__init__(limit=0)
        url = URL(proxy)
        self._proxy_url, self._no_proxy = url.origin(), no_proxy
        # Left in the URL, a password would be limited to Latin-1.
        login = b64encode(f"{url.user or ''}:{url.password or ''}".encode()).decode()
        has_login = url.user or url.password
        self._proxy_headers = {"Proxy-Authorization": f"Basic {login}"} if has_login else None

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109 (aiohttp names it)
    ) -> Connection:
        exempt = proxy_bypass_environment(f"{req.host}:{req.port}", {"no": self._no_proxy})
        if req.is_ssl() and not exempt:
            req.update_proxy(self._proxy_url, None, self._proxy_headers)
        return await super().connect(req, traces, timeout)
