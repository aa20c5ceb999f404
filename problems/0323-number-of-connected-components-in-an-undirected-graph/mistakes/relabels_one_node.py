# verdict: wrong_answer
# hint: an edge joins two whole groups, not only its ends

from __future__ import annotations


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            labels[a] = labels[b] = min(labels[a], labels[b])
        return len(set(labels))
