"""Recurse, carrying the depth. O(n)."""

from __future__ import annotations


class Solution:
    def depthSum(self, nestedList: list[NestedInteger]) -> int:
        def total(items: list[NestedInteger], depth: int) -> int:
            result = 0
            for item in items:
                value = item.getInteger()  # It is None for a list.
                if value is not None:
                    result += value * depth
                else:
                    result += total(item.getList(), depth + 1)
            return result

        return total(nestedList, 1)
