"""Footage as people really have it."""

import io
import threading
import wave
from contextlib import suppress

import av
import cv2
import numpy as np
import pytest
import rasterio
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from conftest import noise_pictures, wait_until, write_video
from skysift.errors import UsageError
from skysift.frame import Frame, RgbPixels, Yuv420Pixels
from skysift.sources import stills
from skysift.sources.feed import Feed
from skysift.sources.source import open_source
from skysift.sources.stills import read_rgb

COLOURS = np.array([[(200, 30, 30), (30, 200, 30)], [(30, 30, 200), (235, 235, 235)]], np.uint8)
QUARTERS = COLOURS.repeat(24, 0).repeat(32, 1)
ORIENTATION = 0x0112
FASTSTART = {"movflags": "faststart"}


def read(path):
    source = open_source(str(path))
    return list(source.frames()), source


def rgb(frame):
    size_wh = frame.pixels.size_wh
    return frame.pixels.crop_rgb((0, 0, *size_wh), size_wh)


def assert_quarters(image_rgb, colours, within=6):
    height, width = image_rgb.shape[:2]
    middles = image_rgb[height // 4 :: height // 2, width // 4 :: width // 2][:2, :2]
    assert np.abs(middles.astype(int) - colours).max() <= within, middles.tolist()


def test_a_video_gives_every_frame_in_order_and_stays_in_yuv(tmp_path):
    greys = [np.full((48, 64, 3), 20 * index, np.uint8) for index in range(10)]
    frames, source = read(write_video(tmp_path / "a.mp4", greys))
    assert [(frame.index, frame.time_s, frame.source) for frame in frames] == [(i, i / 10, "a.mp4") for i in range(10)]
    assert [round(rgb(frame).mean() / 20) for frame in frames] == list(range(10))
    assert isinstance(frames[0].pixels, Yuv420Pixels) and not frames[0].is_still
    assert (source.frame_count, source.frame_period_s, source.faults) == (10, 0.1, [])


@pytest.mark.parametrize(
    ("name", "codec", "pix_fmt"),
    [
        ("a.MOV", "libx264", "yuv420p"),
        ("a.ts", "libx264", "yuv420p"),
        ("a.h264", "libx264", "yuv420p"),
        ("a.flv", "libx264", "yuv420p"),
        ("a.MP4", "libx265", "yuv420p10le"),
        ("a.avi", "mjpeg", "yuvj422p"),
        ("a.avi", "rawvideo", "bgr24"),
        ("a.avi", "rawvideo", "yuyv422"),
        ("a.mkv", "ffv1", "yuva420p"),
        ("a.mov", "prores_ks", "yuv422p10le"),
        ("a.webm", "libvpx-vp9", "yuv420p"),
    ],
)
def test_common_formats(tmp_path, name, codec, pix_fmt):
    frames, source = read(write_video(tmp_path / name, [QUARTERS] * 4, codec, pix_fmt))
    assert len(frames) == 4 and not source.faults
    assert np.all(np.diff([frame.time_s for frame in frames]) > 0)
    assert_quarters(rgb(frames[-1]), COLOURS)


@pytest.mark.parametrize("degrees", [90, 180, -90])
@pytest.mark.parametrize("pix_fmt", ["yuv420p", "yuv422p10le"])
def test_a_rotated_video_comes_upright(tmp_path, degrees, pix_fmt):
    frames, _ = read(write_video(tmp_path / "a.mp4", [QUARTERS] * 3, pix_fmt=pix_fmt, rotation=degrees))
    for frame in frames:
        assert frame.pixels.size_wh == ((64, 48) if degrees == 180 else (48, 64))
        assert_quarters(rgb(frame), np.rot90(COLOURS, degrees // 90))


@pytest.mark.parametrize("pix_fmt", ["yuv420p", "yuv420p10le", "yuv422p", "yuv444p"])
@pytest.mark.parametrize("color_range", [1, 2], ids=["limited", "full"])
@pytest.mark.parametrize(("matrix", "tag"), [("ITU601", 6), ("ITU709", 1)])
def test_colours_match_the_original_and_pyav(tmp_path, matrix, tag, color_range, pix_fmt):
    original = QUARTERS[1:, 1:].copy() if pix_fmt == "yuv444p" else QUARTERS  # odd sizes take another path
    pictures = [
        av.VideoFrame.from_ndarray(original, "rgb24").reformat(
            format=pix_fmt, dst_colorspace=matrix, dst_color_range=color_range
        )
        for _ in range(2)
    ]
    path = write_video(tmp_path / "a.mp4", pictures, pix_fmt=pix_fmt, colorspace=tag, color_range=color_range)
    ours = rgb(read(path)[0][0])
    assert ours.shape == original.shape
    assert_quarters(ours, COLOURS)
    with av.open(str(path)) as container:
        theirs = next(container.decode(video=0)).to_ndarray(
            format="rgb24", src_colorspace=matrix, src_color_range=color_range
        )
    assert_quarters(ours, theirs[12::24, 16::32], within=4)


@pytest.mark.parametrize(("transfer", "primaries"), [(18, 9), (16, 9), (9, 1), (3, 3)], ids=["hlg", "pq", "log", "odd"])
def test_ten_bit_hdr_and_log_footage_is_read(tmp_path, transfer, primaries):
    tags = {"color_trc": transfer, "color_primaries": primaries, "colorspace": 9}
    frames, source = read(write_video(tmp_path / "a.mp4", [QUARTERS] * 2, pix_fmt="yuv420p10le", **tags))
    assert len(frames) == 2 and not source.faults
    assert_quarters(rgb(frames[0]), COLOURS, within=40)


@pytest.mark.parametrize("pix_fmt", ["gray", "gray16le"])
def test_grey_video(tmp_path, pix_fmt):
    frames, _ = read(write_video(tmp_path / "a.mkv", [QUARTERS] * 2, "ffv1", pix_fmt))
    image = rgb(frames[0])
    assert np.ptp(image, axis=2).max() <= 1 and image[36, 48, 0] > 200 and image[36, 16, 0] < 70


def test_a_variable_rate_keeps_its_times(tmp_path):
    frames, source = read(write_video(tmp_path / "a.mp4", noise_pictures(5), times_ms=[0, 40, 300, 340, 3000]))
    assert [frame.time_s for frame in frames] == [0, 0.04, 0.3, 0.34, 3] and not source.faults


@pytest.mark.parametrize("suffix", ["mkv", "mp4", "ts", "flv"])
def test_a_clip_whose_clock_starts_late_is_not_called_cut_off(tmp_path, suffix):
    path = write_video(tmp_path / f"a.{suffix}", noise_pictures(5), times_ms=range(60_000, 60_500, 100))
    frames, source = read(path)
    assert [frame.time_s for frame in frames] == [0, 0.1, 0.2, 0.3, 0.4] and not source.faults


def test_joined_recordings_go_forward_in_time_and_may_change_size(tmp_path):
    parts = [write_video(tmp_path / f"{width}.ts", noise_pictures(5, (width, 48))) for width in (64, 96)]
    (tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    frames, _ = read(tmp_path / "joined.ts")
    assert [frame.pixels.size_wh[0] for frame in frames] == [64] * 5 + [96] * 5
    assert np.all(np.diff([frame.time_s for frame in frames]) > 0)


@pytest.mark.parametrize(
    ("suffix", "muxer", "share"), [("mp4", FASTSTART, 0.5), ("mp4", FASTSTART, 0.9), ("mkv", {}, 0.5), ("avi", {}, 0.5)]
)
def test_a_cut_off_video_gives_what_it_has_and_says_so(tmp_path, suffix, muxer, share):
    path = write_video(tmp_path / f"a.{suffix}", noise_pictures(40), muxer=muxer)
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    frames, source = read(path)
    assert 40 * share - 6 <= len(frames) < 40
    (fault,) = source.faults
    assert "cut off" in fault


def test_an_mp4_that_was_never_closed_is_refused(tmp_path):
    path = write_video(tmp_path / "a.mp4", noise_pictures(10))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(UsageError, match=r"cut off.*repair"):
        read(path)


def test_a_blank_display_matrix_turns_nothing(tmp_path):
    content = bytearray(write_video(tmp_path / "a.mp4", [QUARTERS] * 2).read_bytes())
    at = content.index(b"tkhd") + 44
    content[at : at + 36] = bytes(36)
    (tmp_path / "a.mp4").write_bytes(content)
    assert_quarters(rgb(read(tmp_path / "a.mp4")[0][0]), COLOURS)


def test_a_bare_stream_keeps_its_own_rate(tmp_path):
    frames, _ = read(write_video(tmp_path / "a.h264", noise_pictures(3)))
    assert [frame.time_s for frame in frames] == [0, 0.1, 0.2]


def test_the_footage_is_searched_and_not_the_preview_or_cover_beside_it(tmp_path):
    with av.open(str(tmp_path / "a.mp4"), "w") as container:
        preview, footage, cover = (container.add_stream(codec, 10) for codec in ("libx264", "libx264", "mjpeg"))
        cover.codec_context.pix_fmt, cover.disposition = "yuvj420p", av.stream.Disposition.attached_pic
        for stream, size_wh in ((preview, (32, 24)), (footage, (64, 48)), (cover, (128, 96))):
            stream.codec_context.width, stream.codec_context.height = size_wh
        for stream, count in ((preview, 3), (footage, 3), (cover, 1)):
            for _ in range(count):
                container.mux(stream.encode(av.VideoFrame.from_ndarray(QUARTERS, "rgb24")))
            container.mux(stream.encode())
    frames, source = read(tmp_path / "a.mp4")
    assert [frame.pixels.size_wh for frame in frames] == [(64, 48)] * 3 and not source.faults


def test_a_picture_or_frame_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(stills, "MAX_STILL_PIXELS", 64 * 48 - 1)
    Image.fromarray(QUARTERS).save(tmp_path / "a.png")
    for path in (tmp_path / "a.png", write_video(tmp_path / "a.mp4", [QUARTERS] * 2)):
        with pytest.raises(UsageError, match="over 3,071 pixels"):
            read(path)


@pytest.mark.parametrize("offset", [0, 200], ids=["frame lost", "frame smeared"])
def test_damage_in_the_middle_is_named_and_later_frames_keep_their_numbers(tmp_path, offset):
    path = write_video(tmp_path / "a.mp4", noise_pictures(30), gop_size=5, max_b_frames=0)
    with av.open(str(path)) as container:
        packet = list(container.demux(video=0))[12]
        start, end = packet.pos + offset, packet.pos + packet.size
    content = path.read_bytes()
    path.write_bytes(content[:start] + bytes(end - start) + content[end:])
    frames, source = read(path)
    assert len(frames) >= 27 and (frames[-1].index, frames[-1].time_s) == (29, 2.9)
    (fault,) = source.faults
    assert "damaged" in fault


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts"])
@given(st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.binary(min_size=1, max_size=8)), max_size=12))
def test_any_damage_to_a_video_is_survived(tmp_path, suffix, changes):
    whole = tmp_path / f"whole.{suffix}"
    if not whole.exists():
        write_video(whole, [np.roll(QUARTERS, step, 1) for step in range(5)])
    with suppress(UsageError):
        for frame in read(damaged(whole, changes))[0]:
            rgb(frame)


def damaged(whole, changes):
    content = bytearray(whole.read_bytes())
    for share, junk in changes:
        at = int(share * len(content))
        content[at : at + len(junk)] = junk
    path = whole.with_stem("damaged")
    path.write_bytes(content)
    return path


@pytest.mark.parametrize("name", ["notes.txt", "notes.mp4", "DJI_0001.SRT", "notes.nfo", "notes.bin", "notes"])
def test_text_is_not_a_video(tmp_path, name):
    (tmp_path / name).write_text("1\n00:00:00,000 --> 00:00:01,000\nSearched the north field.\n\n" * 200)
    with pytest.raises(UsageError, match="is not a video"):
        read(tmp_path / name)


def test_sound_is_not_a_video_even_with_cover_art(tmp_path):
    with wave.open(str(tmp_path / "a.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    with av.open(str(tmp_path / "a.flac"), "w") as container:
        sound, cover = container.add_stream("flac", 8000), container.add_stream("png")
        cover.codec_context.width, cover.codec_context.height, cover.codec_context.pix_fmt = 64, 48, "rgb24"
        cover.disposition = av.stream.Disposition.attached_pic
        container.mux(cover.encode(av.VideoFrame.from_ndarray(QUARTERS, "rgb24")) + cover.encode())
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 16000), np.int16), "s16", "stereo")
        silence.sample_rate = 8000
        container.mux(sound.encode(silence) + sound.encode())
    for name in ("a.wav", "a.flac"):
        with pytest.raises(UsageError, match="is not a video"):
            read(tmp_path / name)


@pytest.mark.parametrize("name", ["café 北.mp4", "take%d.mp4", "12:30.mp4", "pipe:0.mp4", "-x [1].mp4", "100%.PNG"])
def test_odd_names(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    if name.endswith("mp4"):
        write_video(tmp_path / name, [QUARTERS] * 2)
    else:
        Image.fromarray(QUARTERS).save(name)
    assert read(name)[0][0].source == name


@pytest.mark.parametrize(("name", "kind"), [("a.gif", "GIF"), ("a.jp2", "JPEG2000"), ("download", "JPEG")])
def test_a_lone_picture_under_any_name_is_a_still(tmp_path, name, kind):
    """As a video it could never give the second sighting that a find needs."""
    Image.fromarray(QUARTERS).save(tmp_path / name, kind)
    (frame,), _ = read(tmp_path / name)
    assert frame.is_still
    assert_quarters(rgb(frame), COLOURS)


@pytest.mark.parametrize("name", ["a.DNG", "a.heic"])
def test_formats_that_would_be_read_as_their_thumbnail_are_refused(tmp_path, name):
    Image.fromarray(QUARTERS).save(tmp_path / name, "TIFF")
    with pytest.raises(UsageError, match="JPEG"):
        read(tmp_path / name)


@pytest.mark.parametrize("suffix", ["jpg", "tif", "png"])
@pytest.mark.parametrize(("orientation", "turns"), [(1, 0), (3, 2), (6, -1), (8, 1), (0, 0)])
def test_exif_orientation(tmp_path, suffix, orientation, turns):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    Image.fromarray(QUARTERS).save(tmp_path / f"a.{suffix}", exif=exif)
    image = read_rgb(tmp_path / f"a.{suffix}")
    assert image.shape == np.rot90(QUARTERS, turns).shape
    assert_quarters(image, np.rot90(COLOURS, turns))


@pytest.mark.parametrize("orientation", [2, 4, 5, 7])
def test_mirrored_orientations_match_pillows(tmp_path, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    Image.fromarray(QUARTERS).save(tmp_path / "a.png", exif=exif)
    assert np.array_equal(read_rgb(tmp_path / "a.png"), ImageOps.exif_transpose(Image.open(tmp_path / "a.png")))


@pytest.mark.filterwarnings("ignore:::PIL")
def test_a_faulty_exif_tag_does_not_cost_the_picture(tmp_path):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ORIENTATION], exif[0x010F] = 6, "A camera maker"
    Image.fromarray(QUARTERS).save(file, "JPEG", exif=exif)
    text_as_resolution = file.getvalue().replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02")
    assert text_as_resolution != file.getvalue()
    (tmp_path / "a.jpg").write_bytes(text_as_resolution)
    assert_quarters(read_rgb(tmp_path / "a.jpg"), np.rot90(COLOURS, -1))


@pytest.mark.parametrize(("mode", "suffix"), [("RGBA", "png"), ("P", "png"), ("CMYK", "jpg"), ("RGB", "WEBP")])
def test_colour_pictures(tmp_path, mode, suffix):
    Image.fromarray(QUARTERS).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / f"a.{suffix}")
    assert_quarters(rgb(read(tmp_path / f"a.{suffix}")[0][0]), COLOURS)


def test_a_progressive_jpeg(tmp_path):
    Image.fromarray(QUARTERS).save(tmp_path / "a.jpg", progressive=True)
    assert_quarters(read_rgb(tmp_path / "a.jpg"), COLOURS)


@pytest.mark.parametrize("mode", ["L", "I;16", "RGBA"])
def test_an_uncompressed_tiff_on_its_side_is_not_scrambled(tmp_path, mode):
    upright = Image.fromarray(QUARTERS[..., 0]).convert(mode)
    upright.save(tmp_path / "upright.tif")
    upright.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "a.tif", tiffinfo={ORIENTATION: 6})
    assert np.array_equal(read_rgb(tmp_path / "a.tif"), read_rgb(tmp_path / "upright.tif"))


@pytest.mark.parametrize("name", ["a.png", "a.tif"])
def test_16_bit_colour_is_read_unless_it_would_be_black(tmp_path, name):
    bgr = QUARTERS[..., ::-1].astype(np.uint16)
    cv2.imwrite(str(tmp_path / name), bgr * 257)
    assert np.array_equal(read_rgb(tmp_path / name), QUARTERS)
    cv2.imwrite(str(tmp_path / name), bgr * 16)
    with pytest.raises(UsageError, match="nearly black"):
        read_rgb(tmp_path / name)


@pytest.mark.filterwarnings("ignore:Dataset has no geotransform")
@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ({"count": 3, "dtype": "uint16", "interleave": "band", "photometric": "rgb"}, "separate planes"),
        ({"count": 1, "dtype": "float32", "compress": "lzw", "endianness": "big"}, "big-endian"),
    ],
)
def test_a_tiff_that_would_be_read_as_noise_is_refused(tmp_path, layout, words):
    with rasterio.open(tmp_path / "a.tif", "w", width=64, height=48, **layout) as tiff:
        tiff.write(QUARTERS.transpose(2, 0, 1)[: layout["count"]].astype(layout["dtype"]) * 257)
    with pytest.raises(UsageError, match=words):
        read_rgb(tmp_path / "a.tif")


def test_a_tiff_may_have_a_thumbnail_but_no_second_picture(tmp_path):
    picture, thumbnail = Image.fromarray(QUARTERS), Image.fromarray(COLOURS)
    picture.save(tmp_path / "a.tif", save_all=True, append_images=[thumbnail])
    assert np.array_equal(read_rgb(tmp_path / "a.tif"), QUARTERS)
    for first in (picture, thumbnail):
        first.copy().save(tmp_path / "a.tif", save_all=True, append_images=[picture.copy()])
        with pytest.raises(UsageError, match="several pictures"):
            read_rgb(tmp_path / "a.tif")


def test_a_grey_picture_keeps_its_levels(tmp_path):
    Image.fromarray(np.array([[0, 85, 170, 255]], np.uint8)).save(tmp_path / "a.png")
    assert read_rgb(tmp_path / "a.png").tolist() == [[[level] * 3 for level in (0, 85, 170, 255)]]


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@given(st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.binary(min_size=1, max_size=2)), max_size=4))
def test_any_damage_to_a_picture_is_survived(tmp_path, suffix, changes):
    exif = Image.Exif()
    exif[ORIENTATION], exif[0x010F] = 6, "A camera maker"
    Image.fromarray(COLOURS).save(tmp_path / f"whole.{suffix}", exif=exif)
    with suppress(UsageError):
        assert read_rgb(damaged(tmp_path / f"whole.{suffix}", changes)).shape[2] == 3


def test_a_folder_goes_in_name_order_past_a_bad_picture_and_names_what_it_skips(tmp_path):
    for name in ("d.png", "a.JPG", "b.jpg", "c.Tiff"):
        Image.fromarray(QUARTERS).save(tmp_path / name)
    (tmp_path / "b.jpg").write_bytes((tmp_path / "b.jpg").read_bytes()[:-60])
    for name in ("._a.JPG", "notes.txt"):
        (tmp_path / name).write_text("not a picture")
    (tmp_path / "more.jpg").mkdir()
    frames, source = read(tmp_path)
    assert [(frame.index, frame.source) for frame in frames] == [(0, "a.JPG"), (2, "c.Tiff"), (3, "d.png")]
    assert all(frame.is_still for frame in frames)
    assert source.passed_over == ["notes.txt"]
    (fault,) = source.faults
    assert "b.jpg" in fault


def test_a_folder_with_no_readable_picture_is_refused(tmp_path):
    with pytest.raises(UsageError, match="holds no pictures"):
        open_source(str(tmp_path))
    (tmp_path / "a.jpg").touch()
    with pytest.raises(UsageError, match=r"a\.jpg"):
        open_source(str(tmp_path))


def made_frames(count, ended, is_still=False):
    yield from (Frame(RgbPixels(COLOURS), index, index / 1000, "made", is_still) for index in range(count))
    ended.set()


@pytest.mark.parametrize(("realtime", "is_still"), [(False, False), (True, True)])
def test_the_feed_drops_nothing_of_a_file_or_of_photographs(realtime, is_still):
    feed = Feed(made_frames(50, threading.Event(), is_still), realtime)
    assert [frame.index for frame in feed.frames()] == list(range(50)) and feed.dropped == 0


def test_in_real_time_a_slow_reader_gets_the_newest_frame_and_the_rest_are_counted():
    ended = threading.Event()
    feed, taken = Feed(made_frames(50, ended), realtime=True), []
    for frame in feed.frames():
        taken.append(frame.index)
        wait_until(ended.is_set)
    assert taken[-1] == 49 and len(taken) <= 2 and feed.dropped == 50 - len(taken)


def test_the_feed_passes_on_an_error_after_the_frames_before_it():
    def failing():
        yield from made_frames(3, threading.Event())
        raise UsageError("unplugged")

    taken = []
    with pytest.raises(UsageError, match="unplugged"):
        for frame in Feed(failing(), realtime=False).frames():
            taken.append(frame.index)
    assert taken == [0, 1, 2]


def test_a_tag_that_is_not_utf8_does_not_stop_a_video(tmp_path):
    path = write_video(tmp_path / "a.mp4", noise_pictures(3))
    content = path.read_bytes()
    assert b"VideoHandler" in content
    path.write_bytes(content.replace(b"VideoHandler", b"Vid\xe9oHandl\xffr"))
    assert len(list(open_source(str(path)).frames())) == 3


def test_a_jpeg_whose_end_was_never_written_is_refused_but_padding_is_no_fault(tmp_path):
    Image.effect_noise((320, 240), 40).save(path := tmp_path / "a.jpg")
    whole = path.read_bytes()
    path.write_bytes(whole + bytes(4096))
    assert next(open_source(str(path)).frames()).pixels.size_wh == (320, 240)
    path.write_bytes(whole[: len(whole) // 2] + bytes(len(whole)))
    with pytest.raises(UsageError, match="truncated"):
        list(open_source(str(path)).frames())


def test_an_avi_that_is_cut_between_two_frames_is_told(tmp_path):
    path = write_video(tmp_path / "a.avi", noise_pictures(60), "mjpeg", "yuvj420p")
    whole = path.read_bytes()
    for content, is_cut in ((whole, False), (whole[: whole.index(b"00dc", len(whole) // 2)], True)):
        path.write_bytes(content)
        source = open_source(str(path))
        assert (len(list(source.frames())) < 60) == is_cut == any("cut off" in fault for fault in source.faults)
