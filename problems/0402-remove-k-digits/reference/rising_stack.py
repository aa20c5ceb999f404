"""Keep the digits on a stack that never falls. O(n)."""

from __future__ import annotations


class Solution:
    def removeKdigits(self, num: str, k: int) -> str:
        kept: list[str] = []
        for digit in num:
            while k > 0 and kept and kept[-1] > digit:  # A smaller digit takes an earlier place.
                kept.pop()
                k -= 1
            kept.append(digit)
        return "".join(kept[: len(kept) - k]).lstrip("0") or "0"
