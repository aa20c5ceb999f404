# verdict: wrong_answer
# hint: an edge that closes a cycle joins nothing

from __future__ import annotations


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        return max(1, n - len(edges))
