import io
import logging
import random
import tempfile
import time
from contextlib import suppress

import pytest

from fieldwise.serve import app, openapi, responses, server
from fieldwise.serve import form as receiving
from tests.serve.clients import FORM, answer_on, form, until
from tests.serve.scripted import SCHEMA


def refused(response, status, cause, name=""):
    assert response.status_code == status
    error = response.json()["error"]
    assert response.json() == {"file": name, "error": error, "warnings": [], "fields": {}}
    assert cause in error


def test_an_upload_keeps_its_name_and_gets_review_marks_on_request(client):
    plain = client.upload("Zoë".encode(), "in/Zoë 1.TXT").json()
    assert (plain["file"], plain["error"]) == ("in/Zoë 1.TXT", None)
    assert plain["fields"]["Total due"]["text"] == "Zoë"
    assert "review" not in plain
    assert client.upload(b"a", min_confidence="0.8").json()["review"] == ["Total due"]
    assert client.upload(b"a", min_confidence="0").json()["review"] == []


def test_a_bad_file_has_the_same_shape(client):
    refused(client.upload(b""), 422, "is empty", "a.txt")
    refused(client.upload(b"\xff"), 422, "not in UTF-8", "a.txt")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"min_confidence": "95"}, "write 0.95"),
        ({"min_confidence": "nan"}, "not between"),
        ({"min_confidence": "high"}, "'high'"),
        ({"min-confidence": "0.9"}, "'min-confidence' is unknown"),
        ({"password": ["a", "b"]}, "repeated"),
    ],
)
def test_a_wrong_field_is_refused_and_not_ignored(client, fields, cause):
    refused(client.upload(b"a", **fields), 400, cause, "a.txt")


def test_what_is_no_form_with_one_file_is_refused(client):
    def post(body, kind=FORM):
        return client.post("/extract", content=body, headers={"Content-Type": kind})

    refused(post(b"%PDF-", "application/pdf"), 415, "curl -F")
    refused(post(form(b"a"), "multipart/form-data"), 400, "boundary")
    refused(post(b"%PDF-"), 400, "cannot be read")
    refused(post(form(b"a")[:-4] + b"\r\nContent-"), 400, "cut short")
    refused(client.post("/extract", files={"pdf": ("a.pdf", b"a")}), 400, "has no file")
    refused(client.post("/extract", files=[("file", ("a.txt", b"a"))] * 2), 400, "Too many files")
    refused(client.post("/extract?password=a", files={"file": b"a"}), 400, "form fields")
    refused(client.get("/extract"), 405, "POST /extract")
    assert post(form(b"a").rstrip()).status_code == 200


def test_damaged_forms_never_give_a_server_error(client):
    rng, statuses = random.Random(0), set()
    for _ in range(100):
        body = bytearray(form(b"some text"))
        body[rng.randrange(len(body))] = rng.choice(b'\0\r\n";=\\-\xff')
        if b'; filename="a.txt"\r\n' in body:  # Any other name would go to a reader.
            response = client.post("/extract", content=bytes(body), headers={"Content-Type": FORM})
            statuses.add(response.status_code)
    assert statuses == {200, 400, 422}


def test_the_largest_file_stays_in_memory_and_one_more_byte_is_refused(client, monkeypatch):
    monkeypatch.delattr(tempfile.SpooledTemporaryFile, "rollover")
    assert client.upload(b"a" * 2_000_000).json()["fields"]["Total due"]["end"] == 2_000_000
    refused(client.upload(b"a" * 2_000_001), 413, "2,000,000 bytes", "a.txt")


def test_a_length_past_the_cap_is_refused_without_asking_for_the_body(client):
    with client.begin(b"", "Expect: 100-continue", length=10**12) as asking:
        assert asking.recv(12) == b"HTTP/1.1 413"


def test_a_chunked_upload_is_refused_as_it_passes_the_cap(client):
    start = form(b"a" * 2_100_000)[:-20]
    with client.begin(b"%x\r\n%b" % (len(start), start), "Transfer-Encoding: chunked") as endless:
        assert answer_on(endless).status == 413
    whole = client.post("/extract", content=iter([form(b"a")]), headers={"Content-Type": FORM})
    assert whole.status_code == 200


def test_a_client_that_sends_everything_first_still_gets_its_refusal(client):
    with client.begin(form(b"a" * 20_000_000), "Connection: close") as deaf:
        assert answer_on(deaf).status == 413


def test_a_full_queue_refuses_before_the_body_and_health_still_answers(client, hold):
    with hold(client) as first, client.begin(form(b"second")) as second:
        until(lambda: client.get("/health").json() == {"status": "ok", "files": 2, "places": 2})
        with client.begin(b"", length=1000) as third:
            answer = answer_on(third)
        assert (answer.status, answer.headers["Retry-After"]) == (503, "1")
        hold.release()
        assert [answer_on(first).status, answer_on(second).status] == [200, 200]
    assert client.files() == 0


def test_clients_that_leave_give_up_their_places_and_their_work(client, hold):
    worker = client.worker()
    with hold(client) as first:
        for body, length in (form(b"crash"), None), (b"--cut", 1000):
            with client.begin(body, length=length):
                until(lambda: client.files() == 2)
            until(lambda: client.files() == 1)
        hold.release()
        assert answer_on(first).status == 200
    assert client.worker() == worker


def test_a_trickling_upload_loses_its_place_and_then_its_connection(client, monkeypatch):
    monkeypatch.setattr(receiving, "SECONDS_BEHIND", 0.2)
    monkeypatch.setattr(responses, "SECONDS_TO_LINGER", 0.1)
    # Its quick start would pay for 50 seconds, if that could be saved up.
    with client.begin(form(b"a" * 1_000_000)[:-20], length=2_000_000) as slow:
        with pytest.raises(ConnectionError):
            for _ in range(1000):
                slow.sendall(b"a")
                time.sleep(0.02)
        assert answer_on(slow).status == 408
    assert client.files() == 0


def test_a_connection_without_a_whole_request_is_closed_but_a_waiting_one_is_not(
    client, hold, monkeypatch
):
    def timed(*sockets):
        ends = {one.getsockname() for one in sockets}
        links = list(client.server.server_state.connections)
        return [link for link in links if link._timer and link.client in ends]

    with hold(client) as waiting, client.connect() as mute, client.connect() as halting:
        halting.sendall(b"POST /extract HTTP/1.1\r\n")
        until(lambda: len(timed(waiting, mute, halting)) == 3)
        # Only now, or a request could be cut off while a busy machine is still sending it.
        monkeypatch.setattr(server, "SECONDS_SILENT", 0.05)
        for link in timed(waiting) + timed(mute, halting):
            link.loop.call_soon_threadsafe(link._wait)
        for silent in mute, halting:
            with suppress(ConnectionResetError):
                assert silent.recv(1) == b""
        hold.release()
        assert answer_on(waiting).status == 200


def test_a_warning_goes_to_the_client_and_nothing_of_a_request_to_the_log(
    client, caplog, capfd, monkeypatch
):
    caplog.set_level(logging.INFO, "fieldwise")
    # caplog would also show what libraries log and the server holds back.
    monkeypatch.setattr(logging.root, "handlers", [logging.StreamHandler(log := io.StringIO())])
    response = client.upload("ambiguous €\nsecret".encode(), "secret.txt", password="secret")
    assert response.headers["Fieldwise-Warning"].startswith(
        r'Total due is "ambiguous \u20ac\nsecret"'
    )
    (warning,) = response.json()["warnings"]
    assert warning.startswith('Total due is "ambiguous €\nsecret"')
    assert "Fieldwise-Warning" not in client.upload(b"a").headers
    client.request("SECRET", "/secret?secret")
    client.post("/extract", content=b"secret", headers={"Content-Type": FORM})

    async def faulty(*_):
        raise KeyError("secret")

    monkeypatch.setattr(app, "receive_upload", faulty)
    refused(client.upload(b"a"), 500, "log says where")
    until(lambda: "KeyError at serve/test_app.py" in log.getvalue())
    assert "127.0.0.1 POST /extract 200 " in log.getvalue()
    assert "secret" not in (log.getvalue() + "".join(capfd.readouterr())).lower()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "rebound.example:8000"}, 403),
        ({"Host": "127.0.0.1.example"}, 403),
        ({"Host": "localhost:1@page.example"}, 403),
        ({"Origin": "https://page.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_without_a_token_web_pages_are_kept_out(client, headers, status):
    response = client.upload(b"a", headers=headers)
    assert (
        response.status_code == client.get("/openapi.json", headers=headers).status_code == status
    )
    assert "Access-Control-Allow-Origin" not in response.headers


def test_the_description_names_the_models_fields_and_fits_the_answers(client):
    description = client.get("/openapi.json").json()
    operation, schemas = (
        description["paths"]["/extract"]["post"],
        description["components"]["schemas"],
    )
    assert list(schemas["Fields"]["properties"]) == ["Total due", "model_config"]
    assert (
        "file" in operation["requestBody"]["content"]["multipart/form-data"]["schema"]["required"]
    )
    assert "decimal string" in schemas["Fields"]["properties"]["Total due"]["description"]
    described = openapi.responses(SCHEMA, "sentences")
    for content in b"a", b"ambiguous", b"":
        for fields in {}, {"min_confidence": "0.9"}:
            response = client.upload(content, **fields)
            assert str(response.status_code) in operation["responses"]
            described[response.status_code]["model"].model_validate_json(response.content)
    assert [client.get(page).status_code for page in ("/docs", "/redoc")] == [404, 404]
