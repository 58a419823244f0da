import subprocess
import sys
from pathlib import Path

MAKEFILE = Path(__file__).parents[1] / "Makefile"


def test_the_make_targets_chain_on_a_folder_with_a_space(own_invoices, tiny, tmp_path):
    data = own_invoices.rename(tmp_path / "my invoices")
    settings = f"DATA={data}", f"VENV={sys.prefix}", "READY=", f"ARGS={' '.join(tiny)}"
    targets = "finetune-mlm", "train-invoice"
    ended = subprocess.run(
        ["make", "-f", MAKEFILE, *targets, *settings], cwd=tmp_path, capture_output=True, text=True
    )
    assert ended.returncode == 0, ended.stderr
    assert "Stage tagger, from runs/mlm/encoder." in ended.stderr
    assert "| All" in ended.stdout
    assert (tmp_path / "runs/invoice/model/fieldwise.json").exists()


def test_the_ner_targets_transfer_from_one_file_to_another(conll, tmp_path):
    (tmp_path / "my glove.txt").write_text("lender 1 2 3\n")
    settings = f"VENV={sys.prefix}", "READY=", "ARGS=--trainer.max_steps=2"
    paths = f"SOURCE={conll}", f"DATA={conll / 'val.conll'}", "EMBEDDINGS=my glove.txt"
    command = "make", "-f", MAKEFILE, "pretrain-ner", "train-ner", *settings, *paths
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    assert "Loaded from runs/pretrained-ner/model: word" in ended.stderr
    assert (tmp_path / "runs/ner/model/fieldwise.json").exists()
