# for: rearrangeBarcodes(barcodes: Vec<i32>) -> Vec<i32>
# keeps: an answer exists

from __future__ import annotations

from collections import Counter
from random import Random


def check(barcodes: list[int], expected: list[int], actual: list[int]) -> str | None:
    found, wanted = Counter(actual), Counter(barcodes)
    for code in found + wanted:
        if found[code] != wanted[code]:
            return f"the count of {code} is {found[code]} in the answer, and {wanted[code]} in barcodes"
    for at in range(1, len(actual)):
        if actual[at - 1] == actual[at]:
            return f"positions {at - 1} and {at} both hold {actual[at]}"
    return None


def repair(barcodes: list[int]) -> list[int]:
    """A barcode can fill every other place and no more, so further copies become another barcode."""
    most = (len(barcodes) + 1) // 2
    seen: Counter[int] = Counter()
    repaired = []
    for code in barcodes:
        seen[code] += 1
        other = code - 1 if code > 1 else 2
        repaired.append(code if seen[code] <= most else other)
    return repaired


def validate(barcodes: list[int]) -> str | None:
    return None if repair(barcodes) == barcodes else "one barcode is too frequent for its copies to be kept apart"


def shape_half_one_barcode(rng: Random, size: int) -> list[int]:
    common, *others = rng.sample(range(1, 10), rng.randint(2, 5))
    length = min(size + 1, 10_000 - rng.randint(0, 1))
    barcodes = [common] * ((length + 1) // 2) + rng.choices(others, k=length // 2)
    rng.shuffle(barcodes)
    return barcodes
