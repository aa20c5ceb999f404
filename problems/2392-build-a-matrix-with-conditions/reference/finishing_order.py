from __future__ import annotations

from collections import defaultdict


class Solution:
    def buildMatrix(self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> list[list[int]]:
        def ordered(conditions: list[list[int]]) -> dict[int, int]:
            earlier = defaultdict(list)
            for a, b in conditions:
                earlier[b].append(a)
            place: dict[int, int] = {}
            entered = set()

            def visit(number: int) -> None:
                if number not in entered:
                    entered.add(number)
                    for other in earlier[number]:
                        visit(other)
                    place[number] = len(place)

            for number in range(1, k + 1):
                visit(number)
            return place if all(place[a] < place[b] for a, b in conditions) else {}

        rows, cols = ordered(rowConditions), ordered(colConditions)
        return [[a if a == b else 0 for b in cols] for a in rows if cols]
