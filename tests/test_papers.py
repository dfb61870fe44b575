"""`skysift reproduce`, with the committed models."""

import json
import shutil

import pytest

from conftest import CHECKOUT, read_results
from skysift.inference.card import find_card

torch = pytest.importorskip("torch", reason="the train extra is not installed")

from skysift_tools.papers.contenders import FOLDERS  # noqa: E402

MODELS = CHECKOUT / "papers/models"


def test_every_comparison_is_measured_reported_and_drawn(skysift, stills_set, video_set, tmp_path):
    outcome = skysift("reproduce", stills_set, video_set, "--models", MODELS, "--backend", "litert", "--frames", 4)
    assert outcome.status == 0, outcome.stderr
    out = tmp_path / "skysift-papers"
    tables = {table["kind"]: table["rows"] for table in json.loads((out / "results.json").read_text())["tables"]}

    gaps = {row["Networks"]: row["RMS logit gap"] for row in tables["equivariance"]}
    assert gaps["Equivariant, PyTorch float32"] < 1e-4 and gaps["DataAug, PyTorch float32"] > 1
    for backend in ("litert", "openvino"):
        assert gaps[f"Equivariant, {backend} float32"] < 0.03 < gaps[f"Equivariant, {backend} int8"] < 0.5

    loops = [row for row in tables["tradeoff"] if row["Run"] == "loop"]
    assert [row["Model"] for row in loops] == ["ScaleFlow", "IND", "DataAug", "PConv"]
    assert min(row["AP50"] for row in loops) > 20
    for row in tables["stages"]:
        assert sum(value for value in row.values() if value != row["Pair"]) == pytest.approx(100)
        assert row["Coarse network"] > 0 and row["Fine network"] > 0
    for first in range(0, len(tables["cropped"]), 5):
        none, few, *_, every = (row["Cropped %"] for row in tables["cropped"][first : first + 5])
        assert none < few < every

    found = {(row["Policy"], row["Precision"]): row["Found %"] for row in tables["table-one"]}
    assert len(found) == 12
    assert found["tiles", "int8"] > found["one-tile", "int8"]
    assert found["whole", "int8"] == pytest.approx(found["whole", "float32"], abs=10)
    assert len(tables["decision"]) == 8 and len(tables["speed-ups"]) == 28
    assert (out / "report.md").read_text().count("\n## ") == len(tables) - 1
    assert len(list(out.glob("*.png"))) == 4


def test_what_cannot_be_scored_is_refused_before_any_work(skysift, flight, video_set):
    skysift("reproduce", flight, "--models", MODELS).assert_refused("labels.json")
    skysift("reproduce", video_set).assert_refused("papers/models")


def test_the_compared_models_had_equal_training_and_stay_out_of_the_wheel():
    abouts = [find_card(str(MODELS / name)).about for name in FOLDERS]
    assert len({(about["steps"], about["start"], about["training_pictures"]) for about in abouts}) == 1
    tomllib = pytest.importorskip("tomllib")
    wheel = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert not any(MODELS.is_relative_to(CHECKOUT / part) for part in (*wheel["packages"], *wheel["force-include"]))


@pytest.mark.parametrize("backend", ["litert", "openvino"])
@pytest.mark.parametrize("policy", ["sift", "scaleflow"])
def test_the_equivariant_pair_flies(skysift, flight, tmp_path, backend, policy):
    outcome = skysift("run", flight, "--model", MODELS / "equivariant", "--backend", backend, "--policy", policy)
    assert outcome.status == 0, outcome.stderr
    assert read_results(tmp_path / "skysift-out").summary["finds"] > 0


def test_a_pair_with_a_bad_coarse_network_is_refused(skysift, flight, tmp_path):
    folder = shutil.copytree(MODELS / "equivariant", tmp_path / "pair")
    card = (folder / "card.yaml").read_text()
    (folder / "card.yaml").write_text(card.replace("    openvino: coarse.xml\n", ""))
    skysift("run", flight, "--model", folder).assert_refused("coarse.files")
    other = {"files": {"litert": str(MODELS / "dronetv3/model.tflite")}, "decoder": "grid"}
    mixed = {"name": "mixed", "classes": ["person", "vehicle"], "input": {"step_px": 16}, "decoder": "grid"}
    mixed |= {"files": {"litert": str(MODELS / "plain/model.tflite")}, "coarse": other}
    (folder / "card.yaml").write_text(json.dumps(mixed))
    skysift("run", flight, "--model", folder).assert_refused("step_px")
    (folder / "card.yaml").write_text(card)
    (folder / "coarse.tflite").write_bytes(b"")
    skysift("run", flight, "--model", folder).assert_refused("coarse.tflite", "corrupt")
