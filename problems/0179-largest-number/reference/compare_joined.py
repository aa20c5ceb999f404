"""Sort by which of a + b and b + a is greater. O(n log n)."""

from __future__ import annotations

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            """Negative if a should come first."""
            return int(b + a) - int(a + b)

        words = sorted(map(str, nums), key=cmp_to_key(compare))
        return "0" if words[0] == "0" else "".join(words)
