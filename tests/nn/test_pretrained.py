import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import transformers

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ModelError
from fieldwise.nn.pretrained import Pretrained

# The hub's settings are read at import, so this is a process. It loads once for each input line.
LOADER = """
import sys, transformers
from fieldwise.architecture import EncoderConfig
from fieldwise.nn.pretrained import Pretrained

for line in sys.stdin:
    loaded = Pretrained(EncoderConfig("acme/tiny"), getattr(transformers, line.strip()))
    print(len(loaded.tokenizer), flush=True)
"""


@pytest.mark.parametrize(
    ("family", "reason"),
    [
        ("LayoutLM", "each word's position"),
        ("LayoutLMv3", "each word's position"),
        ("Lilt", "each word's position"),
        ("T5", "encoder-decoder"),
        ("Bart", "encoder-decoder"),
        ("ViT", "takes images"),
        ("CLIP", "takes images"),
        ("Wav2Vec2", "no text encoder"),
        ("Canine", "no fast tokenizer"),
        ("Bert", "tokenizer's files are missing"),
    ],
)
def test_an_encoder_that_cannot_serve_is_refused_without_its_weights(tmp_path, family, reason):
    getattr(transformers, f"{family}Config")().save_pretrained(tmp_path)
    with pytest.raises(ModelError, match=reason):
        Pretrained(EncoderConfig(str(tmp_path)))


def test_an_encoder_that_fails_on_text_is_refused_before_training(tmp_path, bert):
    sizes = {"hidden_size": 32, "embedding_size": 32, "intermediate_size": 32}
    config = transformers.SqueezeBertConfig(
        vocab_size=900, num_hidden_layers=1, num_attention_heads=2, **sizes
    )
    transformers.AutoModel.from_config(config).save_pretrained(
        shutil.copytree(bert, tmp_path / "e")
    )
    with pytest.raises(ModelError, match="fails on text alone"):
        Pretrained(EncoderConfig(str(tmp_path / "e")))


@pytest.fixture
def hub(encoder):
    """Serves `encoder` on loopback under any name. Gives its address and the paths asked for."""
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            file = encoder / self.path.rpartition("/")[2]
            found = "/resolve/" in self.path and file.is_file()
            body = file.read_bytes() if found else b"{}"
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            if not found:
                self.send_header("X-Error-Code", "EntryNotFound")
            self.end_headers()
            self.wfile.write(body * (self.command == "GET"))

        do_HEAD = do_POST = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_the_hub_is_asked_only_while_a_file_is_not_cached(hub, encoder, tmp_path):
    address, asked = hub
    vocabulary = json.loads((encoder / "config.json").read_text())["vocab_size"]
    environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    environment |= {"HF_ENDPOINT": address, "HF_HOME": str(tmp_path), "NO_PROXY": "127.0.0.1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", LOADER], env=environment, **pipes) as loader:

        def requests(auto_class="AutoModel"):
            asked.clear()
            print(auto_class, file=loader.stdin, flush=True)
            assert loader.stdout.readline() == f"{vocabulary}\n"
            return list(asked)

        assert requests()
        assert requests() == requests("AutoModelForMaskedLM") == []
        for name in "model.safetensors", "tokenizer.json", "tokenizer_config.json", "config.json":
            (file,) = tmp_path.glob(f"hub/*/snapshots/*/{name}")
            file.resolve().unlink()
            file.unlink(missing_ok=True)
            assert any(path.endswith(f"/{name}") for path in requests())
            assert requests() == []
