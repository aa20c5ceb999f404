"""Tries every series of mutations."""

from __future__ import annotations


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        if startGene == endGene:
            return 0
        near = {gene for gene in bank if sum(a != b for a, b in zip(gene, startGene)) == 1}
        rests = [self.minMutation(gene, endGene, [other for other in bank if other != gene]) for gene in near]
        return min((rest + 1 for rest in rests if rest >= 0), default=-1)
