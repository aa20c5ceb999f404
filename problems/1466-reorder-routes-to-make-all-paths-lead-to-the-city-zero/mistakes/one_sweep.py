# verdict: wrong_answer
# hint: the roads are in no particular order

from __future__ import annotations


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        joined, turned = {0}, 0
        if len(joined) < n:
            for a, b in connections:
                if (a in joined) != (b in joined):
                    turned += a in joined
                    joined.update((a, b))
        return turned
