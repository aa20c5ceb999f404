# verdict: wrong_answer
# hint: two nodes that have both appeared may still be unconnected

from __future__ import annotations


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen: set[int] = set()
        for a, b in edges:
            if a in seen and b in seen:
                return [a, b]
            seen |= {a, b}
        return []
