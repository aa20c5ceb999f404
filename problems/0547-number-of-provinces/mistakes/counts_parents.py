# verdict: wrong_answer
# hint: cities of one province can have different parents; count the roots

from __future__ import annotations

from itertools import combinations


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        parent = list(range(len(isConnected)))

        def find(city: int) -> int:
            while parent[city] != city:
                parent[city] = parent[parent[city]]
                city = parent[city]
            return city

        for a, b in combinations(range(len(parent)), 2):
            if isConnected[a][b]:
                parent[find(a)] = find(b)
        return len(set(parent))
