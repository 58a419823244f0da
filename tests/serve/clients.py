"""Talking to a test's server, politely or byte by byte."""

import json
import socket
import time
from http.client import HTTPResponse
from types import SimpleNamespace

import httpx
import psutil

FORM = "multipart/form-data; boundary=cut"


def form(content, name="a.txt"):
    head = f'--cut\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    return head.encode() + content + b"\r\n--cut--\r\n"


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(member):
    try:
        return member.status() == psutil.STATUS_ZOMBIE and member.num_threads() == 1
    except psutil.NoSuchProcess:
        return True


def answer_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    body = json.loads(response.read())
    return SimpleNamespace(status=response.status, headers=response.headers, body=body)


class Client(httpx.Client):
    def __init__(self, port):
        super().__init__(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False, verify=False
        )

    def upload(self, content, name="a.txt", headers=None, **fields):
        return self.post("/extract", files={"file": (name, content)}, data=fields, headers=headers)

    def worker(self):
        """The process id of the scripted worker that answers."""
        return int(self.upload(b"who").json()["fields"]["Total due"]["value"])

    def files(self):
        return self.get("/health").json()["files"]

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.base_url.port), timeout=60)

    def begin(self, body, *headers, length=None):
        """Send a request's head and `body`, without waiting for the answer."""
        if not any(header.startswith("Transfer") for header in headers):
            headers += (f"Content-Length: {length or len(body)}",)
        lines = "POST /extract HTTP/1.1", "Host: localhost", f"Content-Type: {FORM}", *headers
        connection = self.connect()
        connection.sendall("\r\n".join([*lines, "", ""]).encode() + body)
        return connection
