from __future__ import annotations


class Solution:
    def depthSum(self, nestedList: list[NestedInteger]) -> int:
        def sums(item: NestedInteger) -> tuple[int, int]:
            parts = [sums(inner) for inner in item.getList()]
            plain = (item.getInteger() or 0) + sum(part[0] for part in parts)
            return plain, plain + sum(part[1] for part in parts)

        return sum(sums(item)[1] for item in nestedList)
