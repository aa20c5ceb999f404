from __future__ import annotations

from itertools import groupby


class Solution:
    def countAndSay(self, n: int) -> str:
        term = "1"
        for _ in range(n - 1):
            term = "".join(f"{len(list(run))}{digit}" for digit, run in groupby(term))
        return term
