# verdict: time_limit
# hint: many equal values give one combination in countless ways; skip repeats while searching

from __future__ import annotations


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []

        def extend(start: int, left: int, chosen: list[int]) -> None:
            if left == 0 and chosen not in found:
                found.append(chosen)
            for index in range(start, len(candidates)):
                number = candidates[index]
                if number > left:
                    break
                extend(index + 1, left - number, [*chosen, number])

        extend(0, target, [])
        return found
