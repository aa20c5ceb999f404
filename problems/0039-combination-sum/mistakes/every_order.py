# verdict: wrong_answer
# hint: the same numbers in another order are the same combination

from __future__ import annotations


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found = []

        def extend(start: int, left: int, chosen: list[int]) -> None:
            if left == 0:
                found.append(chosen)
            for index in range(start, len(candidates)):
                number = candidates[index]
                if number > left:
                    break
                extend(start, left - number, [*chosen, number])

        extend(0, target, [])
        return found
