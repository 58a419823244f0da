import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from fieldwise.training import runs
from fieldwise.training.config_files import CONFIGS
from fieldwise.training.sweep_file import Sweep, read_sweep
from fieldwise.training.sweep_report import Finished, write_report

SHIPPED = sorted(path.stem for path in (CONFIGS / "sweeps").glob("*.yaml"))


def rows_of(table):
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


@pytest.fixture
def small(invoices, tiny):
    """A sweep's arguments, given its parameters."""

    def small(**grid):
        parameters = {name: {"values": values} for name, values in grid.items()}
        Path("small.yaml").write_text(yaml.safe_dump({"parameters": parameters}, sort_keys=False))
        return "sweep", "small.yaml", "--data", invoices, *tiny

    return small


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_sweep_runs(run, invoices, conll, entities, tiny, name):
    data = {"adaptation": "sample:invoices:40:14", "transfer": conll}.get(name, invoices)
    if name == "transfer":
        tiny = f"--init-from={entities}", *tiny[1:]
    fixed = {"shots": "2"} if name == "seeds" else {"seed": "0"}
    fixed |= {"shots": "1"} if name in ("adaptation", "few-shot") else {}
    options = (f"--{option}={value}" for option, value in fixed.items())
    ended = run("sweep", f"configs/sweeps/{name}.yaml", "--data", data, *options, *tiny)
    points, each = read_sweep(name, fixed).points, ended.out.partition("\n\n")[0]
    assert len(rows_of(each)) == len(points) - ended.err.count("Skipped") > 1


def test_a_curve_skips_sizes_that_the_data_lacks(run, small):
    ended = run(*small(shots=[2, 500], seed=[0, 1]))
    each, summary = map(rows_of, ended.out.strip().split("\n\n"))
    assert [row[:2] for row in each] == [["2", "0"], ["2", "1"]]
    assert [row[0] for row in summary] == ["2"]
    assert "Skipped shots 500, seed 0" in ended.err
    assert Path("runs/sweeps/small/curve.png").read_bytes().startswith(b"\x89PNG")


def test_the_report_has_the_mean_and_spread_over_seeds(tmp_path):
    sweep = Sweep("s", "test/f1", {"edges": [[], ["a", "b"]], "seed": [0, 1, 2]}, [])
    scores = zip(sweep.points, [80.0, 82.0, 87.0, 90.0, 90.0, 90.0], strict=True)
    printed = write_report(
        sweep, [Finished(point, {"test/f1": f1}) for point, f1 in scores], tmp_path
    )
    assert rows_of(printed.split("\n\n")[1]) == [["none", "83.0 ± 3.6"], ["a + b", "90.0 ± 0.0"]]


def test_a_sweep_resumes_and_shares_its_earlier_stages(run, small, monkeypatch):
    command = small(**{"stages": ["mlm,tagger"], "model.network.depth": [1, 2]})
    train = runs.train

    def interrupted_at_the_second(trial):
        if ("model.network.depth", "2") in trial.overrides:
            raise KeyboardInterrupt
        return train(trial)

    with monkeypatch.context() as patch:
        patch.setattr(runs, "train", interrupted_at_the_second)
        run(*command, status=130)
    ended = run(*command)
    assert ended.err.count("Stage tagger") == 1
    assert "Stage mlm is done already" in ended.err
    assert len(rows_of(ended.out)) == 2


def test_a_bad_value_late_in_the_grid_fails_before_the_first_run(refusal, small):
    grid = {"model.network.edges": [["nearest"], ["diagonal"]]}
    assert "nearest, directed, column, section_title" in refusal(*small(**grid))


def test_only_a_grid_runs_here(refusal):
    Path("bayes.yaml").write_text("method: bayes\nparameters: {seed: {min: 0, max: 9}}")
    assert "only grid" in refusal("sweep", "bayes.yaml")


@pytest.mark.slow
def test_the_command_that_an_agent_builds_runs_and_logs_offline(
    run, invoices, encoder, monkeypatch
):
    from wandb import wandb_agent

    started = []
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(
        wandb_agent, "AgentProcess", lambda **how: started.append(how) or SimpleNamespace()
    )
    config = yaml.safe_load((CONFIGS / "sweeps/few-shot.yaml").read_text())
    point = read_sweep("few-shot", {"data": str(invoices)}).points[0] | {
        "shots": None,
        "model.encoder.name": str(encoder),
        "model.network.edges": ["nearest", "section_title"],
        "model.network.skip": False,
        "trainer.gradient_clip_val": None,
        "trainer.max_epochs": 1,
    }
    agent = SimpleNamespace(
        _sweep_command=config["command"],
        _in_jupyter=False,
        _function=None,
        _forward_signals=False,
        _run_processes={},
    )
    arguments = {name: {"value": value} for name, value in point.items()}
    wandb_agent.Agent._command_run(
        agent, {"run_id": "abc123", "program": config["program"], "args": arguments}
    )
    (how,) = started
    assert how["command"][4:] == read_sweep("few-shot", {}).arguments(point)

    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    home = {f"WANDB_{kind}_DIR": str(Path.cwd()) for kind in ("CACHE", "CONFIG", "DATA")}
    subprocess.run(how["command"], env=how["env"] | home | {"PATH": path}, check=True)
    (logged,) = Path().rglob("offline-run-*/run-abc123.wandb")
    assert b"test/f1" in logged.read_bytes()
    assert not Path("config.yaml").exists()


def test_without_wandb_the_log_is_a_local_table(run, invoices, tiny):
    run("train", invoices, "--output=m", *tiny)
    (logged,) = Path().rglob("metrics.csv")
    assert "val/f1" in logged.read_text()
    assert not list(Path().rglob("wandb"))
