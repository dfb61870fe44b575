"""Prints the figures in docs/mavlink.md. Give it a folder with images/ and a COCO labels.json, for thumbnails."""

import json
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from link_rig import KEY, Flight, Survey, find, survey_with_an_outage


def thumbnails(folder):
    labels = json.loads((folder / "labels.json").read_text())
    names = {image["id"]: Path(image["file_name"]).name for image in labels["images"]}
    for label in labels["annotations"][:60]:
        x, y, width, height = label["bbox"]
        half_px = max(20, 0.9 * max(width, height))
        box = np.tile((x + width / 2, y + height / 2), 2) + half_px * np.array((-1, -1, 1, 1))
        with Image.open(folder / "images" / names[label["image_id"]]) as image:
            yield np.asarray(image.crop(tuple(box)).convert("RGB").resize((96, 96)))


def picture_s(rgb, seed, key, loss):
    flight = Flight(has_ground=True, key=key, radio={"loss": loss, "seed": seed})
    flight.aircraft.read_thumbnail = lambda find_id: rgb
    survey = Survey(flight)
    survey.fly(20 + seed % 7 * 0.35)
    flight.announce(find(1))
    began_s = flight.now_s
    while not any(search.pictures for search in flight.receiver.searches.values()):
        survey.fly(0.35)
    return flight.now_s - began_s


def outage_figures(seed, key):
    flight, survey = survey_with_an_outage(seed, key)
    search = flight.search
    finds_s = flight.until(lambda: sum(bool(one.place) for one in search.finds.values()) == 50, 900)
    rest_s = flight.until(lambda: len(search.pictures) == 50 and survey.has_arrived(), 900)
    first_s = {event.key: at_s for at_s, event in reversed(flight.events) if event.kind == "find"}
    people_s = max(first_s[number] for number in range(0, 32, 4)) - 100
    return people_s, finds_s, finds_s + rest_s, flight.tap.most_bytes_in_5_s(), flight.tap.longest_heartbeat_gap_s()


if __name__ == "__main__":
    rgbs = list(thumbnails(Path(sys.argv[1])))
    for key in (None, KEY):
        print("Signed" if key else "Unsigned")
        for loss in (0, 0.2):
            times_s = np.array([picture_s(rgbs[seed % len(rgbs)], seed, key, loss) for seed in range(100)])
            print(
                f"  picture at {loss:.0%} loss: median {np.median(times_s):.1f} s, worst {times_s.max():.1f} s,",
                end=" ",
            )
            print(f"{(times_s <= 15).sum()} of 100 within 15 s")
        names = ("people after the outage, s", "last find, s", "everything, s", "bytes in 5 s", "heartbeat gap, s")
        for name, values in zip(names, np.transpose([outage_figures(seed, key) for seed in range(20)]), strict=True):
            print(f"  {name}: median {np.median(values):.1f}, worst {values.max():.1f}")
