"""Improves a guess that is too large, until it is not. O(log x)."""

from __future__ import annotations


class Solution:
    def mySqrt(self, x: int) -> int:
        root = x
        while root * root > x:
            root = (root + x // root) // 2
        return root
