import sys
from contextlib import ExitStack

import psutil
import pytest

from fieldwise.errors import ModelError
from fieldwise.serve import workers
from tests.serve.clients import answer_on, form, has_ended, until


@pytest.mark.parametrize(("content", "name"), [(b"%PDF-", "a.pdf"), (b"freeze", "a.txt")])
def test_the_time_limit_ends_a_stuck_reader_and_a_stuck_model(client, monkeypatch, content, name):
    worker = psutil.Process(client.worker())
    family = [worker, *worker.children()]
    assert len(family) == 2
    # For this file alone, as on a busy machine the others could pass so short a limit too.
    with monkeypatch.context() as patch:
        patch.setitem(vars(client.server._settings), "timeout", 0.5)
        response = client.upload(content, name)
    assert response.status_code == 422
    assert "limit of 0.5 seconds" in response.json()["error"]
    assert client.worker() != worker.pid
    until(lambda: all(map(has_ended, family)))


def test_a_crash_costs_its_own_file_and_not_the_next(client, hold):
    with hold(client), client.begin(form(b"crash")) as crashing:
        hold.release()
        answer = answer_on(crashing)
    assert (answer.status, answer.body["file"]) == (422, "a.txt")
    assert "crashed" in answer.body["error"]
    assert client.upload(b"a").status_code == 200


def test_a_worker_that_dies_while_idle_costs_no_file(client):
    worker = psutil.Process(client.worker())
    worker.kill()
    until(lambda: has_ended(worker))
    assert client.worker() != worker.pid


def test_a_bug_is_logged_by_its_place_without_the_document(client, caplog, capfd):
    response = client.upload(b"bug secret")
    assert response.status_code == 500
    assert "KeyError at serve/scripted.py" in caplog.text
    assert "secret" not in response.text + caplog.text + "".join(capfd.readouterr())


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_a_worker_that_a_file_has_swollen_answers_and_is_replaced(client):
    worker = client.worker()
    assert client.upload(b"swell").json()["fields"]["Total due"]["value"] == str(worker)
    assert client.worker() != worker


def test_work_for_a_client_that_has_left_is_given_up(client, hold, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_UNWANTED", 0.05)
    worker = client.worker()
    hold(client).close()
    assert client.worker() != worker


def test_workers_work_side_by_side(serving, hold):
    with serving(workers=2, queue=0) as client, hold(client) as first:
        other = client.worker()
        hold.release()
        assert answer_on(first).body["fields"]["Total due"]["value"] != str(other)


def test_a_model_that_has_changed_stops_the_server_and_answers_those_who_wait(serving, hold):
    with serving(queue=2) as client, hold(client) as first:
        (client.model / "fieldwise.json").write_text("{}")
        with client.begin(form(b"stale")) as second:
            until(lambda: client.files() == 2)
            with client.begin(form(b"a")) as third:
                until(lambda: client.files() == 3)
                hold.release()
                assert [answer_on(one).status for one in (first, second, third)] == [200, 503, 503]
        with pytest.raises(ModelError, match="has changed while in use"):
            client.ending.result(60)


def test_a_model_that_does_not_load_is_reported_in_its_own_words(serving):
    with serving(device="abacus") as client, pytest.raises(ModelError, match="no device abacus"):
        client.ending.result(60)


def test_a_file_that_exhausts_the_model_gets_a_422_and_a_new_worker(client):
    worker, response = client.worker(), client.upload(b"exhaust")
    assert response.status_code == 422
    assert "does not fit in memory" in response.json()["error"]
    assert client.worker() != worker


def test_files_are_taken_in_the_order_in_which_they_were_complete(serving, hold):
    with serving(queue=4) as client, hold(client), ExitStack() as stack:
        waiting = []
        for number in range(4):
            waiting.append(stack.enter_context(client.begin(form(b"count"))))
            until(lambda n=number: client.server._queue._threads._work_queue.qsize() > n)
        hold.release()
        totals = [answer_on(one).body["fields"]["Total due"]["text"] for one in waiting]
    assert totals == ["1", "2", "3", "4"]


def test_the_backend_reaches_the_workers(serving):
    with serving(backend="torch") as client, pytest.raises(ModelError, match="auto in torch"):
        client.ending.result(60)
