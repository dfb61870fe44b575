"""Footage from thermal cameras: its grey levels, and the model that searches it."""

from contextlib import closing

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from conftest import noise_pictures, read_results, read_video, write_video
from skysift.search.change import LEAST_CHANGE
from skysift.search.policies import POLICIES
from skysift.sources.seeker import Seeker
from skysift.sources.source import open_source
from skysift.sources.stills import read_rgb

SHAPE = (128, 160)
PERSON = np.s_[80:83, 100:102]
BESIDE = np.s_[76:79, 98:104]
GROUND = np.s_[64:, 64:]


def scene_c(seed=0, ground_spread_c=1.5):
    """Night ground with one small person, and a sensor's noise."""
    texture = cv2.GaussianBlur(np.random.default_rng(0).normal(size=SHAPE), (0, 0), 8)
    scene = 10 + ground_spread_c * texture / texture.std()
    scene[PERSON] += 6
    return scene + np.random.default_rng(seed + 1).normal(0, 0.05, SHAPE)


def centikelvin(scene):
    return np.rint(100 * (scene + 273.15)).astype(np.uint16)


def counts(scene):
    """Few enough for 10 bits."""
    return np.rint(300 + 20 * scene).astype(np.uint16)


def saved(path, readings):
    path.parent.mkdir(exist_ok=True)
    Image.fromarray(readings).save(path)
    return path


@pytest.fixture
def shown(tmp_path):
    return lambda readings, suffix="tif": read_rgb(saved(tmp_path / f"a.{suffix}", readings))[..., 0].astype(float)


def contrast(grey):
    return grey[PERSON].mean() - grey[BESIDE].mean()


def deep_video(path, readings, codec="ffv1", pix_fmt="gray16le", **options):
    frames = [av.VideoFrame(*SHAPE[::-1], pix_fmt) for _ in readings]
    for frame, one in zip(frames, readings, strict=True):
        rows = np.zeros((SHAPE[0], frame.planes[0].line_size // 2), ">u2" if pix_fmt.endswith("be") else "<u2")
        rows[:, : SHAPE[1]] = one
        frame.planes[0].update(rows.tobytes())
    return write_video(path, frames, codec, pix_fmt, **options)


def greys(path):
    return np.array([frame.pixels.grey(1) for frame in open_source(str(path)).frames()], float)


def test_the_ground_is_mid_grey_and_a_person_bright_but_not_clipped(shown):
    grey = shown(centikelvin(scene_c()))
    assert 110 < np.median(grey) < 145 and 25 < grey.std() < 55
    assert contrast(grey) > 60 and grey.max() < 255


@pytest.mark.parametrize(
    ("convert", "suffix"),
    [
        (counts, "png"),
        (centikelvin, "pgm"),
        (lambda scene: centikelvin(scene).astype(">u2"), "tif"),
        (lambda scene: np.rint(100 * (scene - 12)).astype(np.int32), "tif"),
        (lambda scene: scene.astype(np.float32), "tif"),
        (lambda scene: (scene / 1000).astype(np.float32), "tif"),
    ],
)
def test_the_unit_does_not_matter(shown, convert, suffix):
    assert np.abs(shown(convert(scene_c()), suffix) - shown(centikelvin(scene_c()))).mean() < 2


@pytest.mark.parametrize(
    ("where", "readings_c"),
    [
        pytest.param(np.s_[10:20, 10:20], np.linspace(100, 380, 10), id="fire"),
        pytest.param(np.s_[:60:7, ::9], -273.15, id="dead pixels"),
        pytest.param(np.s_[:26], np.linspace(-40, -10, 26)[:, None] + scene_c(5, 0)[:26] - 10, id="sky"),
        pytest.param(np.s_[:, :90], -273.15, id="no data"),
        pytest.param(np.s_[:, :90], -3.4e38, id="lowest float"),
        pytest.param(np.s_[:, :90], np.nan, id="nan"),
        pytest.param(np.s_[:2], np.inf, id="infinity"),
    ],
)
def test_extremes_leave_the_ground_its_contrast(shown, where, readings_c):
    scene = scene_c().astype(np.float32)
    plain = shown(scene)
    scene[where] = readings_c
    grey = shown(scene)
    assert contrast(grey) > 0.65 * contrast(plain) and grey[64:, 90:].std() > 0.65 * plain[64:, 90:].std()
    assert not grey[~np.isfinite(scene)].any()


def test_a_person_stands_out_on_a_small_warm_island(shown):
    scene = scene_c(ground_spread_c=0.1)
    scene[66:96, 85:115] += 15
    assert contrast(shown(centikelvin(scene))) > 15


@pytest.mark.parametrize("convert", [counts, centikelvin, np.float32, lambda scene: np.float32(scene.round(1))])
def test_an_even_scene_stays_even(shown, convert):
    grey = shown(convert(scene_c(ground_spread_c=0)))
    assert np.abs(grey[:70] - 128).max() < 20 and contrast(grey) > 100


def test_a_picture_without_noise_keeps_its_person(shown):
    readings = np.full(SHAPE, 7000, np.uint16)
    readings[PERSON] = 7100
    assert contrast(shown(readings)) > 100


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("shape", [(1, 1), (3, 1), SHAPE])
@pytest.mark.parametrize("reading", [np.uint16(0), np.uint16(65535), np.float32(0), np.float32("nan")])
def test_a_blank_picture_is_blank(shown, shape, reading):
    assert np.ptp(shown(np.full(shape, reading))) == 0


@pytest.mark.parametrize(
    ("name", "codec", "pix_fmt"),
    [
        *(("a.mkv", "ffv1", f"gray{bits}le") for bits in (10, 12, 14, 16)),
        ("a.avi", "ffv1", "gray16le"),
        ("a.mov", "png", "gray16be"),
        ("a.nut", "rawvideo", "gray16le"),
    ],
)
def test_deep_video_looks_like_its_stills(tmp_path, shown, name, codec, pix_fmt):
    readings = counts(scene_c())
    assert np.abs(greys(deep_video(tmp_path / name, [readings] * 3, codec, pix_fmt)) - shown(readings)).max() <= 1


def test_a_warm_roof_coming_into_view_does_not_pass_for_change_on_the_ground(tmp_path, shown):
    before, after = scene_c(), scene_c()
    after[:30] += 20
    before, after = counts(before), counts(after)
    assert np.abs(shown(after) - shown(before))[GROUND].mean() > 2 * LEAST_CHANGE
    video = greys(deep_video(tmp_path / "a.mkv", [before] * 2 + [after] * 50))
    assert np.abs(np.diff(video, axis=0))[:, 64:].max() < LEAST_CHANGE
    assert np.abs(video[-1] - shown(after)).mean() < 2


def test_a_jump_in_every_reading_does_not_blind_the_video(tmp_path):
    readings = counts(scene_c())
    video = greys(deep_video(tmp_path / "a.mkv", [readings] * 2 + [readings + 2000] * 2))
    assert contrast(video[2]) > 0.5 * contrast(video[1])


@pytest.mark.parametrize("index", [0, 7, 59])
def test_a_frame_looks_the_same_when_sought(tmp_path, index):
    path = deep_video(tmp_path / "a.mkv", [counts(scene_c(number) + number / 10) for number in range(60)])
    with closing(Seeker(path)) as seeker:
        assert np.abs(seeker.pixels(index / 10).grey(1) - greys(path)[index]).mean() < 1


def grey_pictures(count):
    return [cv2.cvtColor((12 * scene_c(seed)).astype(np.uint8), cv2.COLOR_GRAY2RGB) for seed in range(count)]


FOOTAGE = {
    "grey still": lambda folder: saved(folder / "a.jpg", grey_pictures(1)[0][..., 0]),
    "gray": lambda folder: write_video(folder / "a.mkv", grey_pictures(3), "ffv1", "gray"),
    "yuvj": lambda folder: write_video(folder / "a.avi", grey_pictures(3), "mjpeg", "yuvj420p"),
    "limited": lambda folder: write_video(folder / "a.mp4", grey_pictures(3)),
    "deep still": lambda folder: saved(folder / "a.tif", counts(scene_c())),
    "deep video": lambda folder: deep_video(folder / "a.mkv", [counts(scene_c(seed)) for seed in range(3)]),
}


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_searches_grey_footage(skysift, tmp_path, policy):
    for kind, write in FOOTAGE.items():
        (folder := tmp_path / "card" / kind).mkdir(parents=True)
        write(folder)
    assert skysift("run", "card", "--policy", policy, "--out", "out").status == 0
    assert read_results(tmp_path / "out").summary["frames"] == 14


@pytest.mark.parametrize("kind", ["gray", "yuvj", "limited"])
def test_8_bit_video_keeps_its_levels(tmp_path, kind):
    pixels = next(open_source(str(FOOTAGE[kind](tmp_path))).frames()).pixels
    image_rgb = pixels.crop_rgb((0, 0, *pixels.size_wh), pixels.size_wh)
    assert cv2.absdiff(image_rgb, grey_pictures(1)[0]).mean() < 2


def test_the_annotated_video_shows_the_mapped_picture(skysift, tmp_path):
    skysift("run", FOOTAGE["deep video"](tmp_path), "--model", "default", "--annotate", "--out", "out")
    assert contrast(read_video(tmp_path / "out" / "annotated.mp4")[0][..., 1].astype(float)) > 40


@pytest.fixture
def searched(skysift, tmp_path):
    """The model that was used, and what was said."""

    def call(*arguments):
        said = skysift("run", *arguments, "--out", "out").stdout
        return read_results(tmp_path / "out").summary["model"], said

    return call


@pytest.mark.parametrize("kind", ["deep still", "deep video"])
def test_radiometric_footage_gets_the_thermal_model(searched, tmp_path, kind):
    model, said = searched(FOOTAGE[kind](tmp_path))
    assert model == "thermal" and "the thermal model is used" in said and "mixed" not in said


def test_a_radiometric_card_gets_the_thermal_model_despite_a_bad_file(searched, tmp_path):
    (card := tmp_path / "card").mkdir()
    FOOTAGE["deep still"](card), FOOTAGE["deep video"](card), (card / "b.tif").write_text("cut off")
    assert searched(card)[0] == "thermal"


@pytest.mark.parametrize("choice", [("--model", "default"), ("--set", "model=default"), ("--config", "mine.yaml")])
def test_a_chosen_model_is_kept_with_a_warning(searched, tmp_path, choice):
    (tmp_path / "mine.yaml").write_text("model: default")
    model, said = searched(FOOTAGE["deep still"](tmp_path), *choice)
    assert model == "default" and "will miss people" in said


@pytest.mark.parametrize("kind", ["grey still", "gray", "yuvj", "limited"])
def test_8_bit_grey_keeps_the_model_and_gets_one_note(searched, tmp_path, kind):
    model, said = searched(FOOTAGE[kind](tmp_path))
    (warning,) = (one for one in read_results(tmp_path / "out").summary["warnings"] if "--model thermal" in one)
    assert model == "default" and [part.count(warning) for part in said.split("Found ")] == [1, 1]


def test_colour_gets_no_note(searched, flight):
    assert "thermal" not in searched(flight, "--policy", "resize")[1]


@pytest.mark.parametrize(
    ("suffix", "picture"), [("tif", counts(scene_c())), ("JPG", grey_pictures(1)[0]), ("JPG", noise_pictures(1)[0])]
)
def test_a_mixed_card_keeps_the_model_and_names_its_first_thermal_file(searched, tmp_path, suffix, picture):
    for number in (1, 2):
        saved(tmp_path / "card" / f"DJI_000{number}_T.{suffix}", picture)
        saved(tmp_path / "card" / f"DJI_000{number}_W.JPG", noise_pictures(1)[0])
    model, said = searched("card")
    assert (
        model == "default" and said.split("Found ")[0].count("--model thermal") == 1 and f"DJI_0001_T.{suffix}" in said
    )
    assert read_results(tmp_path / "out").summary["frames"] == 4


def test_the_thermal_model_warns_of_colour(searched, tmp_path):
    assert "a.jpg is in colour" in searched(saved(tmp_path / "a.jpg", noise_pictures(1)[0]), "--model", "thermal")[1]
