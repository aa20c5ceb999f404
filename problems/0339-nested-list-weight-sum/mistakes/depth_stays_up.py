# verdict: wrong_answer
# hint: the depth goes back down after an inner list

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
                    depth += 1
                    result += total(item.getList(), depth)
            return result

        return total(nestedList, 1)
