"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def mostBought(self, prices: list[int], money: int) -> int:
        sizes = range(len(prices) + 1)
        return max(size for size in sizes for chosen in itertools.combinations(prices, size) if sum(chosen) <= money)
