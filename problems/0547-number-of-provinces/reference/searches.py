"""Count the searches that it takes. O(n²)."""

from __future__ import annotations


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        n = len(isConnected)
        seen = [False] * n
        provinces = 0
        for first in range(n):
            if seen[first]:
                continue
            provinces += 1  # No earlier search reached this city.
            seen[first] = True
            stack = [first]
            while stack:
                city = stack.pop()
                for other in range(n):
                    if isConnected[city][other] and not seen[other]:
                        seen[other] = True
                        stack.append(other)
        return provinces
