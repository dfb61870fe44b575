"""Whether a newly confirmed object is one that was found before. In doubt it is not: a merge can hide a casualty."""

import math
from array import array
from collections.abc import Container, Iterable, Iterator

from skysift.detections import PERSON
from skysift.geo.appearance import Spot, colour_gap, compare_ground, sights_apart_m
from skysift.geo.earth import moved_deg
from skysift.geo.find import Find, Place
from skysift.geo.packed import packed_pairs
from skysift.geo.shelf import Known, Shelf

BIN_DEG = 0.001
WIDEST_GATE_M = 80.0
MOST_COMPARED = 40  # the nearest
BLIND_GATE_M = 2.0  # where the ground tells nothing; two people 3 m apart are two
BLIND_CUT_GAP = 2.0  # in colour, there, for a view that the picture's edge cut
LONE_M = 5.0  # with a second find like it this near, the gate is halved
STRICTER_FOR_RIVALS = 0.12  # in correlation, as each comparison is another chance of a fluke
LONGEST_SEARCH_S = 12 * 3600
FOLLOWED_S = {PERSON: 5.0}  # people turn, and walk in groups that dress alike
OTHERS_FOLLOWED_S = 45.0
JUST_LOST_S = 3.0
STRAY_SHARE = 0.3  # of the way travelled unseen
LIKE_VELOCITY_SHARE, LIKE_VELOCITY_M_S = 0.35, 1.0


class Gazetteer:
    """The finds that have a ground position, by where they are."""

    def __init__(self, shelf: Shelf):
        self._shelf = shelf
        self._bins: dict[tuple[int, int], array[int]] = {}
        self._bin_of = packed_pairs("ii")
        self._movers: dict[int, Known] = {}

    @property
    def mover_ids(self) -> Iterable[int]:
        return self._movers.keys()

    def file(self, known: Known) -> None:
        number, place = known.find.id, known.find.place
        if number in self._bin_of:
            self._bins[self._bin_of.pop(number)].remove(number)
        self._movers.pop(number, None)
        if place and not place.is_aircraft and known.appearance:
            self._bin_of[number] = key = _bin(place.lat_deg, place.lon_deg)
            self._bins.setdefault(key, array("i")).append(number)
            if known.velocity_ne_m_s:
                self._movers[number] = known

    def forget_movers(self) -> None:
        self._movers.clear()

    def match(self, new: Known, taken: Container[int]) -> tuple[Known, float] | None:
        """The find that `new` is, and how badly they agree. Finds in `taken` show elsewhere in this picture."""
        place, appearance = new.find.place, new.appearance
        if not (place and place.error_m and appearance):
            return None
        for number in [n for n, old in self._movers.items() if new.placed_at_s - old.placed_at_s > OTHERS_FOLLOWED_S]:
            del self._movers[number]
        near = (old for old in self._near(place) if _is_within_gate(old, new.find))  # only these are fetched
        rivals = {old.id: self._shelf.known(old.id) for old in near} | self._movers
        free = [old for key, old in rivals.items() if key not in taken and _may_be(old.find, new.find)]
        if standing := _standing_match([old for old in free if _is_like(old, new, _cut_gap(old, new))], new):
            return standing
        moving = [old for old in free if old.find.id in self._movers and _is_like(old, new) and _has_moved_on(old, new)]
        return (moving[0], math.inf) if len(moving) == 1 else None

    def has_rivals(self, new: Known, taken: Container[int]) -> bool:
        """Whether a better view of it might yet show it to be an earlier find."""
        place = new.find.place
        if not (place and place.error_m):
            return False
        near = (old for old in self._near(place) if _apart_m(old.place, place) < _radius_m(old) + place.error_m)
        movers = (old.find for old in self._movers.values())
        return any(old.id not in taken and _may_be(old, new.find) for old in (*near, *movers))

    def _near(self, place: Place) -> Iterator[Find]:
        (south, west), (north, east) = (
            _bin(*moved_deg(place.lat_deg, place.lon_deg, reach_m, reach_m))
            for reach_m in (-WIDEST_GATE_M, WIDEST_GATE_M)
        )
        bins_round = round(360 / BIN_DEG)
        for column in range(west, west + min((east - west) % bins_round, 100) + 1):
            for row in range(south, north + 1):
                yield from map(self._shelf.find, self._bins.get((row, column % bins_round), ()))


def _bin(lat_deg: float, lon_deg: float) -> tuple[int, int]:
    return math.floor(lat_deg / BIN_DEG), math.floor((lon_deg + 180) / BIN_DEG)


def _apart_m(a: Place | None, b: Place | None, on_ne_m: tuple[float, float] = (0, 0)) -> float:
    assert a and b
    return math.dist(a.offset_ne_m(b), on_ne_m)


def _radius_m(find: Find) -> float:
    return (find.place and find.place.error_m) or 0.0


def _is_within_gate(old: Find, new: Find) -> bool:
    return _apart_m(old.place, new.place) < min(_radius_m(old) + _radius_m(new), WIDEST_GATE_M)


def _may_be(old: Find, new: Find) -> bool:
    is_long_after = old.utc_s and new.utc_s and abs(new.utc_s - old.utc_s) > LONGEST_SEARCH_S
    return old.label == new.label and not is_long_after


def _is_like(old: Known, new: Known, cut_gap: float = 1) -> bool:
    if not (old.appearance and new.appearance):
        return False
    most_gap = cut_gap if old.appearance.is_cut or new.appearance.is_cut else 1
    return colour_gap(old.appearance.colour_lab, new.appearance.colour_lab) < most_gap


def _cut_gap(old: Known, new: Known) -> float:
    """A cut view shows little ground, which may agree by chance. So only on the very spot is its colour excused."""
    return math.inf if _standing_apart_m(old, new) < BLIND_GATE_M else 1


def _standing_apart_m(old: Known, new: Known) -> float:
    """Two heights for one ground, as before and after a restart, put one object in two places along its ray."""
    apart_m = _apart_m(old.find.place, new.find.place)
    is_restored = old.placed_at_s == -math.inf  # one that is followed may have left the spot of its appearance
    is_mapped = all(one.find.place and one.find.place.height_source == "elevation" for one in (old, new))  # a slope
    if is_restored and not is_mapped and old.appearance and new.appearance:
        return min(apart_m, sights_apart_m(old.appearance, new.appearance))
    return apart_m


def _standing_match(alike: list[Known], new: Known) -> tuple[Known, float] | None:
    rivals = sorted(
        (
            (_standing_apart_m(old, new), old)
            for old in alike
            if _may_stand(old, new) and _is_within_gate(old.find, new.find)
        ),
        key=lambda pair: pair[0],
    )[:MOST_COMPARED]
    matches, blind_gate_m = [], BLIND_GATE_M / (1 if sum(apart_m < LONE_M for apart_m, _ in rivals) == 1 else 2)
    for apart_m, old in rivals:
        assert old.appearance and new.appearance
        spot, by_ground_m = compare_ground(old.appearance, new.appearance, STRICTER_FOR_RIVALS * math.log(len(rivals)))
        if spot is Spot.SAME:
            matches.append((old, by_ground_m + colour_gap(old.appearance.colour_lab, new.appearance.colour_lab)))
        elif spot is Spot.UNTOLD and apart_m < blind_gate_m and _is_like(old, new, BLIND_CUT_GAP):
            matches.append((old, BLIND_GATE_M + apart_m))
    return min(matches, key=lambda match: match[1], default=None)


def _may_stand(old: Known, new: Known) -> bool:
    """Something on the move only passes by another's spot, unless it was lost a moment ago."""
    return not (old.find.is_moving or new.velocity_ne_m_s) or 0 < new.placed_at_s - old.placed_at_s < JUST_LOST_S


def _has_moved_on(old: Known, new: Known) -> bool:
    assert old.velocity_ne_m_s
    unseen_s, speed_m_s = new.placed_at_s - old.placed_at_s, math.hypot(*old.velocity_ne_m_s)
    if not new.velocity_ne_m_s or unseen_s > FOLLOWED_S.get(old.find.label, OTHERS_FOLLOWED_S):
        return False
    on_ne_m = old.velocity_ne_m_s[0] * unseen_s, old.velocity_ne_m_s[1] * unseen_s
    is_in_step = (
        math.dist(old.velocity_ne_m_s, new.velocity_ne_m_s) < LIKE_VELOCITY_M_S + LIKE_VELOCITY_SHARE * speed_m_s
    )
    return (
        is_in_step
        and _apart_m(old.find.place, new.find.place, on_ne_m) < BLIND_GATE_M + STRAY_SHARE * speed_m_s * unseen_s
    )
