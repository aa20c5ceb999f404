"""Try every series of mutations. O(n!)."""

from __future__ import annotations


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        if startGene == endGene:
            return 0
        best = -1
        for gene in set(bank):
            if sum(a != b for a, b in zip(gene, startGene)) != 1:
                continue
            others = [other for other in bank if other != gene]
            rest = self.minMutation(gene, endGene, others)
            if rest >= 0 and (best < 0 or rest + 1 < best):
                best = rest + 1
        return best
