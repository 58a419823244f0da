import io
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import asdict

import psutil
import pytest
from reportlab.pdfgen.canvas import Canvas

from fieldwise.model_io.manifest import schema_in, write_manifest
from fieldwise.serve import openapi, server
from tests.released import TAGGER
from tests.serve.clients import Client, answer_on, form, until
from tests.serve.scripted import PROGRAM, SCHEMA

SCRIPTED = (
    f"import sys; from fieldwise.workers import pool; pool._PROGRAM = {PROGRAM!r};"
    "from fieldwise.serve import workers;"
    "workers.SECONDS_TO_LEAVE = 30;"  # On a busy machine, a worker could be killed too soon.
    "from fieldwise.cli import program; sys.exit(program())"
)


@pytest.fixture(autouse=True)
def _no_token(monkeypatch):
    monkeypatch.delenv("FIELDWISE_TOKEN", raising=False)


@pytest.fixture
def folder(tmp_path):
    write_manifest(tmp_path / "model", "sentences", {"schema": asdict(SCHEMA)})
    return tmp_path / "model"


@contextmanager
def command(model, *program):
    words = [sys.executable, *program, "serve", model, "--port=0", "--workers=1"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with psutil.Popen(words, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = process.stderr.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with Client(int(address.rpartition(":")[2])) as client:
                yield process, client
        finally:
            if process.poll() is None:
                process.kill()


def test_it_answers_as_extract_prints(invoices, run, tmp_path):
    model = TAGGER
    (tmp_path / "a.pdf").write_bytes(min(invoices.glob("*.pdf")).read_bytes())
    (tmp_path / "b.json").write_text(run("read", "a.pdf").out, encoding="utf-8")
    (tmp_path / "c.pdf").write_bytes(b"%PDF-1.4 and no more")
    (tmp_path / "d.png").write_bytes(b"no picture")
    (tmp_path / "e.txt").write_bytes(b"no layout")
    canvas = Canvas(locked := io.BytesIO(), encrypt="sesame")
    canvas.drawString(100, 700, "Invoice 17")
    canvas.save()
    (tmp_path / "f.pdf").write_bytes(locked.getvalue())
    names = "a.pdf", "b.json", "c.pdf", "d.png", "e.txt", "f.pdf"
    printed = run("extract", model, *names, "--password=sesame", "--min-confidence=0.9", status=1)

    with command(model, "-m", "fieldwise") as (_, client):
        options = {"password": "sesame", "min_confidence": "0.9"}
        responses = [
            client.upload((tmp_path / name).read_bytes(), name, **options) for name in names
        ]
        assert "encrypted" in client.upload(locked.getvalue(), "f.pdf").json()["error"]
    assert "".join(response.text for response in responses) == printed.out
    assert [response.status_code for response in responses] == [200, 200, 422, 422, 422, 200]
    assert any(json.loads(responses[0].text)["fields"].values())
    described = openapi.responses(schema_in(model), "tagger")
    for response in responses:
        described[response.status_code]["model"].model_validate_json(response.content)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_signal_to_every_process_lets_accepted_files_finish(folder, hold):
    with command(folder, "-c", SCRIPTED) as (process, client), hold(client) as first:
        with client.begin(form(b"second")) as second:
            until(lambda: client.files() == 2)
            family = process.children(recursive=True)
            for member in process, *family:
                member.terminate()
            assert process.stderr.readline().startswith("Stopping")
            hold.release()
            assert [answer_on(first).status, answer_on(second).status] == [200, 200]
        assert process.wait(60) == 0
        assert [member.is_running() for member in family] == [False, False]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_second_interrupt_stops_at_once_and_leaves_no_reader(folder):
    with (
        command(folder, "-c", SCRIPTED) as (process, client),
        client.begin(form(b"%PDF-", "a.pdf")),
    ):
        until(lambda: client.files() == 1)
        family = process.children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert process.stderr.readline().startswith("Stopping")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
        assert [member.is_running() for member in family] == [False, False]
        assert [line.split()[3] for line in process.stderr] == ["499"]


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"])
def test_another_host_needs_a_token(folder, refusal, monkeypatch, host):
    def bind(address, family):
        raise OSError(0, f"asked to bind {address}")

    monkeypatch.setattr(server.socket, "create_server", bind)
    assert "Set FIELDWISE_TOKEN" in refusal("serve", folder, f"--host={host}")
    monkeypatch.setenv("FIELDWISE_TOKEN", "")
    assert "FIELDWISE_TOKEN is empty" in refusal("serve", folder, f"--host={host}")
    monkeypatch.setenv("FIELDWISE_TOKEN", "sesame")
    assert f"asked to bind {(host, 8000)}" in refusal("serve", folder, f"--host={host}")


def test_a_port_in_use_gets_one_line(folder, refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} of 127.0.0.1 is in use" in refusal("serve", folder, f"--port={port}")


@pytest.mark.parametrize(
    "option", ["--port=65536", "--workers=0", "--queue=-1", "--max-upload=0", "--timeout=nan"]
)
def test_a_senseless_option_gets_one_line(folder, refusal, option):
    assert option.replace("=", " is ") in refusal("serve", folder, option)


def test_a_missing_extra_or_model_gets_one_line(folder, refusal, monkeypatch):
    assert "not a model folder" in refusal("serve", "nothing")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert 'pip install "fieldwise[serve]"' in refusal("serve", folder)
