# for: Solution(rects: Vec<Vec<i32>>)
# keeps: do not overlap
# keeps: non-overlapping axis-aligned rectangles

from __future__ import annotations

from itertools import combinations
from random import Random
from typing import Any

from fairness import Calls, unfairness


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    rects = arguments[0][0]
    picks, homes = [], []
    for at, answer in enumerate(actual[1:], 1):
        if not isinstance(answer, list) or [type(part) for part in answer] != [int, int]:
            return f"call {at} must return a point with two integer coordinates"
        u, v = answer
        home = next(((a, b, x, y) for a, b, x, y in rects if a <= u <= x and b <= v <= y), None)
        if home is None:
            return f"call {at} picked {answer}, which is in no rectangle"
        picks.append((u, v))
        homes.append(home)
    points = ((u, v) for a, b, x, y in rects for u in range(a, x + 1) for v in range(b, y + 1))
    sizes = {(a, b, x, y): (x - a + 1) * (y - b + 1) for a, b, x, y in rects}
    total = sum(sizes.values())
    among_rectangles = unfairness("pick", homes, sizes, lambda rect: sizes[rect] / total)
    return among_rectangles or unfairness("pick", picks, points, lambda _: 1 / total)


def overlap(one: list[int], other: list[int]) -> bool:
    """A rectangle covers its perimeter, so two that touch overlap."""
    return all(one[axis] <= other[axis + 2] and other[axis] <= one[axis + 2] for axis in (0, 1))


def validate(given: Calls) -> str | None:
    for one, other in combinations(given[1][0][0], 2):
        if overlap(one, other):
            return f"the rectangles {one} and {other} overlap"
    return None


def repair(given: Calls) -> Calls:
    """Leaves out each rectangle that overlaps an earlier one."""
    names, ([rects], *picks) = given
    kept: list[list[int]] = []
    for rect in rects:
        if len(rect) == 4 and not any(overlap(rect, earlier) for earlier in kept):
            kept.append(rect)
    return names, [[kept], *picks]


def side_by_side(rng: Random, sides: list[tuple[int, int]], picks: int) -> Calls:
    rects = []
    left = rng.randint(-9, 0)
    for width, height in sides:
        bottom = rng.randint(-5, 5)
        rects.append([left, bottom, left + width, bottom + height])
        left += width + rng.randint(1, 3)
    rng.shuffle(rects)
    return ["Solution"] + ["pick"] * picks, [[rects]] + [[]] * picks


def shape_many_picks(rng: Random, size: int) -> Calls:
    """Small rectangles, whose areas are far from proportional to their numbers of points."""
    return side_by_side(rng, [(1, 1), (3, 2)], min(size + 1, 10_000))


def shape_many_rectangles(rng: Random, size: int) -> Calls:
    longest = min(size + 1, 2000)
    sides = [(rng.randint(1, longest), rng.randint(1, longest)) for _ in range(min(size // 4 + 1, 100))]
    return side_by_side(rng, sides, min(size + 1, 10_000))
