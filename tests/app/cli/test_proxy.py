"""The real process behind HTTPS_PROXY. The proxy, the certificate and Discord are on 127.0.0.1."""

import asyncio
import base64
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress

import pytest
from aiohttp import web

from tests.app.cli.playing import Table
from tests.loopback import rest
from tests.loopback.process import START_SECONDS

LAUNCHER = """
import os
os.environ["CRAZY8_DISCORD_API_URL"] = os.environ["TEST_API_URL"]
import bot.__main__
"""
CREDENTIALS = b"Proxy-Authorization: Basic " + base64.b64encode("me:hunter2@€".encode())


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out cert.pem "
        "-subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


class Network:
    """Discord over TLS at `direct`, and a proxy that also reaches it at the closed `walled`."""

    def __init__(self, loopback, certificate, closed_port):
        self.loopback, self.certificate = loopback, certificate
        self.walled, self.tunnels = f"127.0.0.1:{closed_port}", []

    async def start(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, self.certificate.with_name("key.pem"))
        listener = socket.create_server(("127.0.0.1", 0))
        await web.SockSite(self.loopback._runner, listener, ssl_context=context).start()
        self._port = listener.getsockname()[1]
        self.direct = f"127.0.0.1:{self._port}"
        server = await asyncio.start_server(self._tunnel, "127.0.0.1", 0)
        self.proxy = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        return server

    async def process(self, command, api_url, **env):
        usual = {
            "TEST_API_URL": f"{api_url}/api/v10",
            "SSL_CERT_FILE": str(self.certificate),
            "HTTPS_PROXY": f"http://me:hunter2%40€@{self.proxy}",
        }
        bot = await self.loopback.process("launcher", command, env=usual | env)
        (bot.directory / "launcher.py").write_text(LAUNCHER)
        return bot

    async def output(self, command, api_url, **env):
        bot = await self.process(command, api_url, **env)
        await bot.spawn().wait(START_SECONDS)
        assert "Traceback" not in bot.log
        assert "hunter2" not in bot.log
        return bot.log

    async def _tunnel(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if CREDENTIALS not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            writer.close()
            return
        self.tunnels.append(head.split()[1].decode())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))


async def pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.fixture
async def network(folder, loopback, certificate, closed_port, monkeypatch):
    network, usual = Network(loopback, certificate, closed_port), rest.ROUTES["GET /gateway/bot"]

    def gateway(*arguments):
        return usual(*arguments) | {"url": f"wss://{network.walled}/gateway"}

    monkeypatch.setitem(rest.ROUTES, "GET /gateway/bot", gateway)
    server = await network.start()
    yield network
    server.close()


async def test_a_game_is_played_and_checked_where_only_the_proxy_reaches_discord(network):
    table, api_url = Table(network.loopback), f"https://{network.walled}"
    bot = await network.process("run", api_url)
    bot.host = network.walled
    await bot.start()
    assert await (await table.deal()).move()
    assert set(network.tunnels) == {network.walled}
    assert all(" INFO bot." in line for line in bot.log.splitlines())
    findings = await network.output("doctor", api_url, DATABASE_URL=bot.env["DATABASE_URL"])
    assert "ok    Gateway" in findings
    assert "FAULT" not in findings
    assert await bot.terminate() == 0


@pytest.mark.parametrize("exempt", ["by NO_PROXY", "as a plain rate-limit proxy"])
async def test_the_api_may_go_direct_while_the_gateway_goes_through_the_proxy(network, exempt):
    if exempt == "by NO_PROXY":
        no_proxy = f"example.com, {network.direct}"
        findings = await network.output("doctor", f"https://{network.direct}", no_proxy=no_proxy)
    else:
        findings = await network.output("doctor", network.loopback.url)
    assert "ok    Gateway" in findings
    assert network.tunnels == [network.walled]


async def test_an_untrusted_certificate_is_named_with_its_cure(network):
    unset = {"HTTPS_PROXY": "", "SSL_CERT_FILE": ""}
    log = await network.output("run", f"https://{network.direct}", **unset)
    assert "The certificate of 127.0.0.1 is not trusted (self" in log
    assert "SSL_CERT_FILE" in log


async def test_a_proxy_that_refuses_or_is_down_is_named(network):
    api_url = f"https://{network.direct}"
    refused = await network.output("doctor", api_url, HTTPS_PROXY=f"me:hunter2@{network.proxy}")
    assert "The proxy refused to connect to Discord (HTTP 407)" in refused
    down = await network.output("doctor", api_url, HTTPS_PROXY=network.walled)
    assert f"Can't reach the proxy at {network.walled}. Check HTTPS_PROXY." in down
    assert network.loopback.count() == 0
