# verdict: wrong_answer
# hint: a letter may have to change to something other than its final value

from __future__ import annotations

from collections import deque


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        allowed = set(bank)
        steps = {startGene: 0}
        queue = deque([startGene])
        while queue:
            gene = queue.popleft()
            for position in range(8):
                for letter in endGene[position]:
                    mutant = gene[:position] + letter + gene[position + 1 :]
                    if mutant in allowed and mutant not in steps:
                        steps[mutant] = steps[gene] + 1
                        queue.append(mutant)
        return steps.get(endGene, -1)
