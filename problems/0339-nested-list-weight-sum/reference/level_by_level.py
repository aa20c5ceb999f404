"""Unwrap one level at a time. O(n)."""

from __future__ import annotations


class Solution:
    def depthSum(self, nestedList: list[NestedInteger]) -> int:
        result, depth = 0, 1
        while nestedList:
            result += depth * sum(item.getInteger() or 0 for item in nestedList if item.isInteger())
            nestedList = [inner for item in nestedList if not item.isInteger() for inner in item.getList()]
            depth += 1
        return result
