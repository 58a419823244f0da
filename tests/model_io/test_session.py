import os
import subprocess
import sys

WATCHED_IMPORT = """
import os, sys

def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)

sys.addaudithook(watch)
import fieldwise.model_io.onnx.tagger
"""


def test_telemetry_is_off_before_onnx_runtime_loads():
    environment = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output(
        [sys.executable, "-c", WATCHED_IMPORT], env=environment
    ).split() == [b"1"]
