"""Sort by each letter's place in `order`. O(n log n)."""

from __future__ import annotations


class Solution:
    def customSortString(self, order: str, s: str) -> str:
        return "".join(sorted(s, key=order.find))
