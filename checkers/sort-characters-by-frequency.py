# for: frequencySort(s: String) -> String

from __future__ import annotations

from collections import Counter
from itertools import groupby


def check(s: str, expected: str, actual: str) -> str | None:
    found, wanted = Counter(actual), Counter(s)
    for char in found + wanted:
        if found[char] != wanted[char]:
            return f"the count of {char!r} is {found[char]} in the answer, and {wanted[char]} in s"
    runs = [char for char, _ in groupby(actual)]
    for char, times in Counter(runs).items():
        if times > 1:
            return f"the copies of {char!r} are not together"
    for char, following in zip(runs, runs[1:]):
        if wanted[char] < wanted[following]:
            return f"{char!r} comes before {following!r}, which is more frequent"
    return None
