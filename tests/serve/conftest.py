"""Servers in a thread of the test, on 127.0.0.1, whose workers have a scripted model."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict

import pytest

from fieldwise.model_io.manifest import write_manifest
from fieldwise.serve.server import Server
from fieldwise.serve.settings import Settings
from fieldwise.workers import pool
from tests.serve.clients import Client, form, until
from tests.serve.scripted import PROGRAM, SCHEMA


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    @contextmanager
    def serving(**options):
        model = tmp_path_factory.mktemp("scripted")
        write_manifest(model, "sentences", {"schema": asdict(SCHEMA)})
        usual = {"device": "auto", "host": "127.0.0.1", "port": 0, "token": None}
        usual |= {"backend": "auto", "workers": 1, "queue": 1, "max_upload": 2, "timeout": 60}
        server = Server(Settings(model=model, **usual | options))
        with (
            pytest.MonkeyPatch.context() as patch,
            socket.create_server(("127.0.0.1", 0)) as listener,  # whatever `host` says
            Client(listener.getsockname()[1]) as client,
            ThreadPoolExecutor(1) as thread,
        ):
            patch.setattr(pool, "_PROGRAM", PROGRAM)
            client.model, client.server = model, server
            client.ending = thread.submit(server.run_on, listener)
            try:
                until(lambda: server.started or client.ending.done())
                yield client
            finally:
                server.should_exit = True

    return serving


@pytest.fixture(scope="module")
def client(serving):
    with serving() as client:
        yield client


@pytest.fixture
def hold(tmp_path):
    """`hold(client)` keeps a worker busy until `hold.release()`."""

    def hold(client):
        connection = client.begin(form(f"wait {tmp_path / 'go'}".encode()))
        until((tmp_path / "go.reached").exists)
        return connection

    hold.release = (tmp_path / "go").touch
    yield hold
    hold.release()
