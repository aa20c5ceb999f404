# verdict: wrong_answer
# hint: even n - 1 edges can form a cycle and leave the graph in pieces

from __future__ import annotations


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        return len(edges) == n - 1 and (n == 1 or len({node for edge in edges for node in edge}) == n)
