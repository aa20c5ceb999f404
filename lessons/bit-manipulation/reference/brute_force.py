"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def differingBits(self, a: int, b: int) -> int:
        return sum(x != y for x, y in zip(f"{a:032b}", f"{b:032b}"))
