"""Try every mutation, nearest genes first. O(n·k²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unused = set(bank) - {startGene}
        queue = deque([(startGene, 0)])
        while queue:
            gene, mutations = queue.popleft()
            if gene == endGene:
                return mutations
            for i in range(len(gene)):
                for letter in "ACGT":
                    mutant = gene[:i] + letter + gene[i + 1 :]
                    if mutant in unused:
                        unused.remove(mutant)  # Now, so that it is queued only once.
                        queue.append((mutant, mutations + 1))
        return -1
