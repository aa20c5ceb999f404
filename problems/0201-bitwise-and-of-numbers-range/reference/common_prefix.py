"""Keep the common binary prefix. O(log n)."""

from __future__ import annotations


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        shift = 0
        while left != right:  # Drop bits until only the common prefix is left.
            left >>= 1
            right >>= 1
            shift += 1
        return left << shift
