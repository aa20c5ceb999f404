# verdict: wrong_answer
# hint: a repeated condition raises the in-degree twice, and must lower it twice

from __future__ import annotations

from collections import defaultdict


class Solution:
    def buildMatrix(self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> list[list[int]]:
        def ordered(conditions: list[list[int]]) -> list[int]:
            """A topological order. It is short if there is a cycle."""
            later = defaultdict(list)
            in_degree = [0] * (k + 1)
            for a, b in conditions:
                later[a].append(b)
                in_degree[b] += 1
            order = [number for number in range(1, k + 1) if in_degree[number] == 0]
            for number in order:
                for other in set(later[number]):
                    in_degree[other] -= 1
                    if in_degree[other] == 0:
                        order.append(other)
            return order

        rows, cols = ordered(rowConditions), ordered(colConditions)
        if len(rows) < k or len(cols) < k:
            return []
        col_of = {number: col for col, number in enumerate(cols)}
        matrix = [[0] * k for _ in range(k)]
        for row, number in enumerate(rows):
            matrix[row][col_of[number]] = number
        return matrix
