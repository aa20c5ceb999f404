# for: fairCandySwap(aliceSizes: Vec<i32>, bobSizes: Vec<i32>) -> Vec<i32>
# keeps: a different total number
# keeps: at least one valid answer
# keeps: at least one answer exists

from __future__ import annotations

from random import Random

LARGEST_BOX = 10**5


def check(given: tuple[list[int], list[int]], expected: list[int], actual: list[int]) -> str | None:
    alice, bob = given
    if len(actual) != 2:
        return "the answer must be two sizes: Alice's box, and then Bob's"
    hers, his = actual
    if hers not in alice:
        return f"Alice has no box of {hers}"
    if his not in bob:
        return f"Bob has no box of {his}"
    her_total, his_total = sum(alice) - hers + his, sum(bob) - his + hers
    if her_total != his_total:
        return f"after the exchange Alice has {her_total} and Bob has {his_total}"
    return None


def validate(given: tuple[list[int], list[int]]) -> str | None:
    alice, bob = given
    lead = sum(alice) - sum(bob)
    if lead == 0:
        return "Alice and Bob have the same total"
    if lead % 2 or set(bob).isdisjoint(box - lead // 2 for box in alice):
        return "no exchange makes the totals equal"
    return None


def repair(given: tuple[list[int], list[int]]) -> tuple[list[int], list[int]]:
    """Adds boxes for whoever would be behind after the two middle boxes were exchanged."""
    if validate(given) is None:
        return given
    alice, bob = list(given[0]) or [1], list(given[1]) or [1]
    hers, his = alice[len(alice) // 2], bob[len(bob) // 2]
    if hers == his:
        his = bob[len(bob) // 2] = hers - 1 if hers > 1 else 2
    lead = sum(alice) - sum(bob) - 2 * (hers - his)
    full_boxes, rest = divmod(abs(lead), LARGEST_BOX)
    behind = bob if lead > 0 else alice
    behind += [LARGEST_BOX] * full_boxes + ([rest] if rest else [])
    return alice, bob


def shape_close_totals(rng: Random, size: int) -> tuple[list[int], list[int]]:
    """Leaves room for the boxes that `repair` adds."""
    boxes = min(size // 2 + 1, 9800)
    sizes = range(1, min(10 * boxes, LARGEST_BOX))
    alice, bob = repair((rng.choices(sizes, k=boxes), rng.choices(sizes, k=boxes)))
    return rng.sample(alice, len(alice)), rng.sample(bob, len(bob))
