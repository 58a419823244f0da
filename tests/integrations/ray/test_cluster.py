import socket
import sys
from pathlib import Path

import pytest

from fieldwise.integrations.ray.cluster import check_address
from tests.released import TAGGER

pytest.importorskip("ray")


@pytest.fixture
def port():
    """Held, so that nothing else can answer there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


@pytest.mark.parametrize("taken", ["a.pdf", "in/2024:1", "", "127.0.0.1:65536"])
def test_a_path_after_the_option_is_not_swallowed(refusal, taken):
    assert "put --ray last" in refusal("extract", TAGGER, "--ray", taken, "b.pdf")


def test_a_folder_with_the_name_of_an_address_is_remarked_on(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    Path("local").mkdir()
    check_address("local")
    assert "./local" in caplog.text


def test_a_closed_port_is_refused_before_an_earlier_run_is_touched(refusal, port):
    address = "{}:{}".format(*port.getsockname())
    Path("out.partial").write_text('{"fieldwise extract": "earlier"}')
    assert "No Ray cluster" in refusal("extract", TAGGER, "a.pdf", "--output=out", "--ray", address)
    assert "earlier" in Path("out.partial").read_text()
    assert "Ray Client" in refusal("extract", TAGGER, "a.pdf", f"--ray=ray://{address}")


def test_a_port_that_never_answers_is_given_up(refusal, port, monkeypatch):
    port.listen()
    monkeypatch.setattr("fieldwise.integrations.ray.client.JOIN_SECONDS", 0.2)
    address = "{}:{}".format(*port.getsockname())
    assert "no cluster was ready" in refusal("extract", TAGGER, "a.pdf", "--ray", address)


def test_the_missing_extra_is_named(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    assert "fieldwise[ray]" in refusal("extract", TAGGER, "a.pdf", "--ray")
