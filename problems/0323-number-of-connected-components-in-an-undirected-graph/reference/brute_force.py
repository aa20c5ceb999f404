"""Relabels a whole group for each edge. O(VE)."""

from __future__ import annotations


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        labels = list(range(n))
        for a, b in edges:
            old, new = labels[a], labels[b]
            labels = [new if label == old else label for label in labels]
        return len(set(labels))
