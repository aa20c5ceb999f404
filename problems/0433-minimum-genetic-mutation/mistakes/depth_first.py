# verdict: wrong_answer
# hint: a stack finds a series of mutations, but not the shortest

from __future__ import annotations

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        allowed = set(bank)
        steps = {startGene: 0}
        queue = deque([startGene])
        while queue:
            gene = queue.pop()
            for position in range(8):
                for letter in "ACGT":
                    mutant = gene[:position] + letter + gene[position + 1 :]
                    if mutant in allowed and mutant not in steps:
                        steps[mutant] = steps[gene] + 1
                        queue.append(mutant)
        return steps.get(endGene, -1)
