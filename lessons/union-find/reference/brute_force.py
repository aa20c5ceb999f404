"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def countGroups(self, n: int, edges: list[list[int]]) -> int:
        label = list(range(n))
        for a, b in edges:
            label = [label[a] if own == label[b] else own for own in label]
        return len(set(label))
