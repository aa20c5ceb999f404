# for: Solution(radius: f64, x_center: f64, y_center: f64)

from __future__ import annotations

from math import atan2, hypot, tau
from random import Random
from typing import Any

from fairness import FEWEST_DRAWS, Calls, unfairness

# How far outside the circle rounding may put a point: this much, and this share of the radius.
ROUNDING = 1e-5
RELATIVE_ROUNDING = 1e-6
# In a smaller circle, rounding could make fair points look unfair.
SMALLEST_RADIUS_TO_COUNT = 0.01
# Far beyond any circle, and safe to turn into a float.
FARTHEST = 1e18


def is_point(answer: Any) -> bool:
    is_pair = isinstance(answer, list) and len(answer) == 2
    return is_pair and all(type(part) in (int, float) and abs(part) < FARTHEST for part in answer)


def region_name(ring: int, rings: int, sector: int, sectors: int) -> str:
    in_ring = f" in ring {ring + 1} of {rings} (of equal areas, counted outwards)" if rings > 1 else ""
    in_sector = f" in sector {sector + 1} of {sectors} (counted anticlockwise)" if sectors > 1 else ""
    return f"a point{in_ring}{in_sector}"


def spread(points: list[tuple[float, float]], rings: int, sectors: int) -> str | None:
    """Cuts the unit circle into regions of equal area, and counts the points in each."""
    regions = [[region_name(ring, rings, sector, sectors) for sector in range(sectors)] for ring in range(rings)]
    draws = []
    for x, y in points:
        ring = min(int((x * x + y * y) * rings), rings - 1)
        sector = int(atan2(y, x) % tau / tau * sectors) % sectors
        draws.append(regions[ring][sector])
    return unfairness("randPoint", draws, sum(regions, []), lambda _: 1 / (rings * sectors))


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    radius, x_center, y_center = arguments[0]
    points = []
    for at, answer in enumerate(actual[1:], 1):
        if not is_point(answer):
            return f"call {at} must return a point, [x, y]"
        x, y = answer[0] - x_center, answer[1] - y_center
        if hypot(x, y) > radius + ROUNDING + radius * RELATIVE_ROUNDING:
            return f"call {at} returned {answer}, which is {hypot(x, y)} from the center: outside the circle"
        points.append((x / radius, y / radius))
    if radius < SMALLEST_RADIUS_TO_COUNT or len(points) < FEWEST_DRAWS:
        return None
    return spread(points, 4, 1) or spread(points, 1, 16) or spread(points, 4, 8)


def shape_many_points(rng: Random, size: int) -> Calls:
    circle = [rng.choice([0.5, 3.0, 250.0]), rng.randint(-99, 99) / 4, rng.randint(-99, 99) / 4]
    draws = min(size + 1, 30_000)
    return ["Solution"] + ["randPoint"] * draws, [circle] + [[]] * draws
