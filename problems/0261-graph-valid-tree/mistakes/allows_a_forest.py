# verdict: wrong_answer
# hint: a tree must be in one piece

from __future__ import annotations


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        labels = list(range(n))
        for a, b in edges:
            old, new = labels[a], labels[b]
            if old == new:
                return False
            labels = [new if label == old else label for label in labels]
        return True
