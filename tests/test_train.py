import json
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from conftest import CHECKOUT, SKYSIFT
from skysift.bundled import bundled_folder
from skysift.errors import UsageError
from skysift.inference.card import find_card
from skysift.record.folder import claimed
from skysift_tools.demo.scene import Scene

torch = pytest.importorskip("torch", reason="the train extra is not installed")

from skysift_tools.train import ship  # noqa: E402
from skysift_tools.train.blend import first_good_enough  # noqa: E402
from skysift_tools.train.calibrate import KEPT_SHARE, cheapest_pair  # noqa: E402
from skysift_tools.train.crops import CropSampler  # noqa: E402
from skysift_tools.train.dataset import read_data  # noqa: E402
from skysift_tools.train.export import round_stems  # noqa: E402
from skysift_tools.train.finders import FloatModel, int8_models  # noqa: E402
from skysift_tools.train.fit import Trainer  # noqa: E402
from skysift_tools.train.job import Job, train_and_ship  # noqa: E402
from skysift_tools.train.kinds import kind_of  # noqa: E402
from skysift_tools.train.loss import detection_loss  # noqa: E402
from skysift_tools.train.network import LIGHT, STANDARD  # noqa: E402
from skysift_tools.train.prune import pruned  # noqa: E402
from skysift_tools.train.report import results  # noqa: E402
from skysift_tools.train.team import Team  # noqa: E402
from skysift_tools.train.validate import collapse, find_all  # noqa: E402
from skysift_tools.train.weights import starting_point  # noqa: E402

CLASSES = ("hiker", "car")


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Beside another busy test, two threads spin waiting for each other and take minutes."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Rendered scenes in YOLO's layout, with one class that the shipped model has never heard of."""
    folder = tmp_path_factory.mktemp("data")
    (folder / "classes.txt").write_text("\n".join(CLASSES))
    for name in ("images", "labels"):
        (folder / name).mkdir()
    for flight in range(12):
        image_rgb, truth = Scene(1, (480, 320), flight).render(0)
        Image.fromarray(image_rgb).save(folder / f"images/{flight}_0.png")
        rows = [(int(box.label != "person"), *np.divide(box.box_xyxy, (480, 320) * 2).clip(0, 1)) for box in truth]
        lines = [f"{c} {(x1 + x2) / 2} {(y1 + y2) / 2} {x2 - x1} {y2 - y1}\n" for c, x1, y1, x2, y2 in rows]
        (folder / f"labels/{flight}_0.txt").write_text("".join(lines))
    return folder


@pytest.fixture(scope="module")
def data(folder):
    return read_data([folder])


@pytest.fixture(scope="module")
def sampler(data):
    return CropSampler(data.training, data.classes, 10**9)


def skysift(*arguments):
    return [*SKYSIFT, *map(str, arguments)]


def test_fine_tuning_survives_a_kill_learns_a_new_class_and_ships_a_model_that_runs(folder, tmp_path):
    out = tmp_path / "model"
    train = skysift("train", folder, "--out", out, "--steps", 330)
    with subprocess.Popen(train) as first:
        while not (out / "checkpoint.pt").exists():
            assert first.poll() is None
            time.sleep(0.1)
        first.send_signal(signal.SIGKILL)
    assert not (out / "card.yaml").exists()
    assert starting_point(str(out), ["hiker"]).knows_every_class
    (out / "model.tflite").write_text("the user's own")

    said = subprocess.run(train, check=True, capture_output=True, text=True)
    assert "from step" in said.stdout
    assert "330/330" in said.stderr
    assert said.stdout.count("will NOT find: person") == 2
    assert (out / "earlier-1/model.tflite").read_text() == "the user's own"
    (out / "weights.safetensors").rename(out / "not needed in flight")
    card = find_card(str(out))
    assert (card.classes, card.about["steps"], card.about["start"]) == (list(CLASSES), 330, "default")
    assert card.about["terms"] == find_card("default").about["terms"]
    assert card.about["validation_ap50_by_class"]["hiker"] > max(90, card.about["start_ap50_by_class"]["hiker"] + 10)
    for backend in ("litert", "openvino"):
        run = tmp_path / backend
        subprocess.run(
            skysift("run", folder / "images", "--model", out, "--backend", backend, "--out", run), check=True
        )
        frames = map(json.loads, (run / "detections.jsonl").read_text().splitlines())
        assert {found["label"] for frame in frames for found in frame["objects"]} == {"hiker", "vehicle"}

    other = subprocess.run([*train, "--class", "hiker=person"], capture_output=True, text=True)
    assert other.returncode == 2
    assert "other pictures, labels or classes" in other.stderr


def test_two_processes_under_torchrun_learn_as_one_would_from_both_batches(folder, data, sampler, tmp_path):
    out = tmp_path / "model"
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--master-addr", "127.0.0.1", "--nproc-per-node", "2"]
    train = [
        "--standalone",
        "--local-addr",
        "127.0.0.1",
        "-m",
        "skysift",
        "train",
        folder,
        "--out",
        out,
        "--steps",
        "1",
    ]
    said = subprocess.run([*torchrun, *train], check=True, capture_output=True, text=True)
    assert said.stdout.count("in 2 processes") == said.stdout.count("Use it with") == 1
    assert find_card(str(out)).about["steps"] == 1

    # After one step, Adam's first moment is a multiple of the gradient that every process used.
    def first_moments(state):
        return torch.cat([moments["exp_avg"].flatten() for moments in state["parts"][3]["state"].values()])

    def alone(rank):
        torch.manual_seed(0)
        network = starting_point("default", data.classes).network
        network.stem.requires_grad_(False)  # as fine-tuning does
        trainer = Trainer(network, Team(rank=rank))
        list(trainer.run(sampler, 1, 0.0))
        return first_moments(trainer.state())

    together, own = first_moments(torch.load(out / "checkpoint.pt")["trainer"]), [alone(0), alone(1)]
    likeness = [torch.cosine_similarity(together, moments, 0) for moments in (sum(own), *own)]
    assert likeness[0] > max(0.98, *likeness[1:])


def test_an_export_that_collapsed_is_refused_and_leaves_no_model(data, sampler, tmp_path, monkeypatch):
    blank = np.full((1, 768, 768, 3), 114, np.uint8)
    monkeypatch.setattr(ship, "_calibration_sheets", lambda _: blank)  # so the int8 ranges really are wrong
    with pytest.raises(UsageError, match=r"int8 export for .* is refused"):
        ship.ship(starting_point("default", data.classes).network.eval(), data, sampler, tmp_path, {})
    assert [file.name for file in tmp_path.iterdir()] == ["export.log"]


def job(data, out, **changes):
    return replace(Job(data, out, None, 1, 1, False, {}), **changes)


@pytest.mark.parametrize(
    "changes", [{"start": "random"}, {"start": "random", "prunes": True}, {"kind": "pconv"}, {"kind": "dronetv3"}]
)
def test_a_run_that_learnt_nothing_is_refused_and_can_only_be_carried_on_as_it_began(data, tmp_path, changes):
    with pytest.raises(UsageError, match="finds nothing"):
        train_and_ship(job(data, tmp_path, steps=2, **changes), Team())
    network = starting_point(str(tmp_path), ["vehicle", "boat", "hiker"]).network
    assert kind_of(network.state_dict()) == (LIGHT if "prunes" in changes else changes.get("kind", STANDARD))
    for other, cause in (
        ({"start": "default"}, "started from random"),
        ({"steps": 1}, "already had 2 steps"),
        ({"kind": "dronetv3" if "kind" not in changes else STANDARD}, "holds a run that is"),
        ({"resolution": "half"}, "not half"),
    ):
        with pytest.raises(UsageError, match=cause):
            train_and_ship(job(data, tmp_path, **other), Team())


@pytest.mark.parametrize(("kind", "networks"), [("equivariant", 2), ("dronetv3", 1)])
def test_the_papers_networks_are_tuned_and_shipped_like_any_other(data, tmp_path, kind, networks):
    train_and_ship(job(data, tmp_path, start=str(CHECKOUT / "papers/models" / kind)), Team())
    card = find_card(str(tmp_path))
    assert len(card.networks()) == networks and len(card.sha256) == 3 * networks
    assert min(card.about["validation_ap50"].values()) > 20


def test_what_would_spoil_a_run_is_refused_before_it_starts(data, tmp_path):
    with claimed(tmp_path, tmp_path, ()), pytest.raises(UsageError, match="Another run"):
        train_and_ship(job(data, tmp_path), Team())
    cut = replace(data.validation[0], path=tmp_path / "cut.png")
    cut.path.write_bytes(data.validation[0].path.read_bytes()[:2000])
    with pytest.raises(UsageError, match=r"cut\.png"):
        train_and_ship(job(replace(data, validation=[cut]), tmp_path), Team())
    (tmp_path / "checkpoint.pt").write_text("hello")
    with pytest.raises(UsageError, match="corrupt, or from another version"):
        train_and_ship(job(data, tmp_path), Team())


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"kind": "equivariant", "start": "default"}, "default is standard, not equivariant"),
        ({"kind": "dronetv3", "start": "imagenet"}, "no ImageNet weights"),
        ({"kind": "dronetv3", "prunes": True}, "Only the standard network"),
        ({"kind": "pconv", "resolution": "half"}, "both resolutions"),
    ],
)
def test_options_that_cannot_go_together_are_refused(data, tmp_path, changes, cause):
    with pytest.raises(UsageError, match=cause):
        train_and_ship(job(data, tmp_path, **changes), Team())


def test_the_results_name_weak_classes_and_the_user_s_own_folder():
    scores = {"validation_ap50_by_class": {"a": 50.0, "b": 0.0}, "start_ap50_by_class": {"a": 60.0, "b": 0.0}}
    card = find_card("thermal")
    card = card.model_copy(update={"classes": ["a", "b", "c"], "about": card.about | scores})
    lines = list(results(card, Path("thermal")))
    assert ["WORSE" in lines[1], "NOT LEARNT" in lines[2], "UNKNOWN" in lines[3]] == [True] * 3
    assert lines[-1].endswith("--model ./thermal")


@pytest.mark.parametrize("name", sorted(path.name for path in bundled_folder("models").iterdir()))
def test_a_shipped_model_s_exports_match_its_weights_and_its_card_is_complete(name, data):
    card = find_card(name)
    assert {"command", "data", "terms", "blind_spots", "validation_ap50"} <= set(card.about)
    exact = find_all(FloatModel(starting_point(name, card.classes).network.eval(), card.classes), data.training)
    for model in int8_models(card).values():
        assert collapse(exact, find_all(model, data.training), CLASSES, 0.25) is None


def test_each_kind_of_collapse_is_named(data):
    exact = find_all(int8_models(find_card("default"))["litert"], data.training)

    def changed(**columns):
        copies = [objects[np.arange(len(objects))] for objects in exact]
        for objects in copies:
            vars(objects).update({name: change(getattr(objects, name)) for name, change in columns.items()})
        return copies

    assert collapse(exact, changed(), CLASSES, 0.25) is None
    assert "for hiker" in collapse(exact, [o[o.label_ids == 1] for o in exact], CLASSES, 0.25)
    assert "boxes" in collapse(exact, changed(boxes_xyxy=lambda xyxy: xyxy + 20), CLASSES, 0.25)
    assert "scores" in collapse(exact, changed(scores=lambda scores: scores / 2), CLASSES, 0.25)
    assert "reports" in collapse(exact, [type(objects).join([objects] * 4) for objects in exact], CLASSES, 0.25)


def test_known_classes_start_from_what_the_model_knows():
    known = starting_point("default", ["person", "vehicle"]).network.logits.weight
    rows = starting_point("default", ["Truck", "boat", "pedestrian"]).network.logits.weight
    assert torch.equal(rows[[2, 0]], known)
    assert torch.equal(rows[1], known.mean(0))


def test_the_least_change_that_has_the_gain_is_kept():
    assert first_good_enough((99.7, -9), [(99.8, -9), (100, -9), (100, -9)]) == 0
    assert first_good_enough((99, -10), [(99, -9), (99, -1), (99, 0)]) == 1  # AP50 does not show false alerts
    assert first_good_enough((5, -10), [(10, -9), (60, -5), (99, 0)]) == 2


def test_pruning_keeps_each_channel_s_wiring():
    """At full width it only reorders channels, so the outputs must not change."""
    wide, images = starting_point("default", ["person", "car"]).network.eval(), torch.rand(1, 3, 64, 64)
    for ours, theirs in zip(pruned(wide, STANDARD).eval()(images), wide(images), strict=True):
        assert torch.allclose(ours, theirs, atol=1e-3)
    assert pruned(wide, LIGHT)(images)[0].shape == (1, 2, 16, 16)


def test_rounding_the_stem_keeps_each_filter_s_sum():
    network = starting_point("default", ["person"]).network
    before = network.stem.weight.detach().flatten(1).clone()
    round_stems(network, 63)
    after = network.stem.weight.detach().flatten(1)
    steps = before.abs().amax(1, keepdim=True) / 63
    assert torch.allclose(after / steps, (after / steps).round(), atol=1e-3)
    assert ((after - before) / steps).sum(1).abs().max() < 0.51


def test_the_loss_stays_on_the_network_s_device(sampler):
    """The meta device refuses to mix with the CPU, as a GPU does."""
    batch = sampler.batch(0)
    logits, codes = (torch.empty((*batch.counted.shape[:3], width), device="meta") for width in (2, 4))
    assert [loss.device.type for loss in detection_loss(logits, codes, batch)] == ["meta", "meta"]


@pytest.mark.parametrize("seed", range(5))
def test_uncertainty_thresholds_keep_the_needy_and_spare_the_rest(seed):
    rng = np.random.default_rng(seed)
    noise, needs = rng.uniform(0, 0.1, (900, 2)), rng.uniform(0.2, 1, (100, 2))
    thresholds = cheapest_pair(np.vstack((noise, needs)), needs)
    assert (needs > thresholds).any(1).mean() >= KEPT_SHARE
    assert (noise > thresholds).any(1).mean() < 0.05
