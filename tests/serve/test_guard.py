import psutil
import pytest

from tests.serve.clients import answer_on

RIGHT = {"Authorization": "Bearer sesame"}


@pytest.fixture(scope="module")
def client(serving):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FIELDWISE_TOKEN", "sesame")
        with serving(token="sesame") as client:
            yield client


@pytest.mark.parametrize(
    "given", [b"", b"Bearer", b"Bearer sesam", b"Bearer sesame2", b"Basic sesame", b"Bearer \xff"]
)
def test_a_wrong_token_is_refused_on_loopback_too(client, given):
    response = client.upload(b"a", headers={"Authorization": given})
    assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert response.json()["fields"] == {}


def test_the_token_is_checked_before_the_body_is_asked_for(client):
    with client.begin(b"", length=1000) as stranger:
        assert answer_on(stranger).status == 401


def test_the_token_opens_the_server_under_any_name_and_reaches_no_worker(client):
    response = client.upload(b"a", headers=RIGHT | {"Host": "fields.example"})
    worker = psutil.Process(int(response.json()["fields"]["Total due"]["value"]))
    assert "FIELDWISE_TOKEN" not in worker.environ()


def test_only_health_is_open(client):
    assert client.get("/health").status_code == client.head("/health").status_code == 200
    assert client.get("/openapi.json").status_code == 401
    description = client.get("/openapi.json", headers=RIGHT).json()
    assert description["paths"]["/extract"]["post"]["security"] == [{"HTTPBearer": []}]
