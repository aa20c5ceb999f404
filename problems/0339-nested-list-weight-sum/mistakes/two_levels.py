# verdict: wrong_answer
# hint: lists may be nested to any depth

from __future__ import annotations


class Solution:
    def depthSum(self, nestedList: list[NestedInteger]) -> int:
        def total(items: list[NestedInteger], depth: int) -> int:
            result = 0
            for item in items:
                value = item.getInteger()
                if value is not None:
                    result += value * depth
                else:
                    result += total(item.getList(), 2)
            return result

        return total(nestedList, 1)
