"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def bestValue(self, items: list[list[int]], capacity: int) -> int:
        choices = (it for size in range(len(items) + 1) for it in itertools.combinations(items, size))
        return max(sum(v for _, v in chosen) for chosen in choices if sum(w for w, _ in chosen) <= capacity)
