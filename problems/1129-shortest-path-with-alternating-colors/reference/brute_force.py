"""Lists where a walk of each length can end."""

from __future__ import annotations


class Solution:
    def shortestAlternatingPaths(self, n: int, redEdges: list[list[int]], blueEdges: list[list[int]]) -> list[int]:
        answer = [-1] * n
        for first in (0, 1):
            ends = {0}
            for length in range(2 * n):
                for node in ends:
                    if answer[node] < 0 or length < answer[node]:
                        answer[node] = length
                ends = {b for a, b in (redEdges, blueEdges)[(first + length) % 2] if a in ends}
        return answer
