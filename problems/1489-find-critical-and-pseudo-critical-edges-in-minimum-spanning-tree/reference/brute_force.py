"""List every spanning tree. O(e·2^e)."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        trees = defaultdict(list)
        for chosen in combinations(range(len(edges)), n - 1):
            group = list(range(n))
            for a, b, _ in (edges[index] for index in chosen):
                group = [group[a] if label == group[b] else label for label in group]
            if len(set(group)) == 1:
                trees[sum(edges[index][2] for index in chosen)].append(set(chosen))
        lightest = trees[min(trees)]
        in_all, in_some = set.intersection(*lightest), set.union(*lightest)
        return [list(in_all), list(in_some - in_all)]
