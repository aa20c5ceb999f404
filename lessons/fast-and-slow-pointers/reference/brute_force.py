"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def cycleStart(self, links: list[int]) -> int:
        path = [0]
        while links[path[-1]] not in path:
            path.append(links[path[-1]])
        return links[path[-1]]
