# verdict: wrong_answer
# hint: the candidates are not sorted, so a small one can follow one that is too large

from __future__ import annotations


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found = []

        def extend(start: int, left: int, chosen: list[int]) -> None:
            if left == 0:
                found.append(chosen)
            for index in range(start, len(candidates)):
                number = candidates[index]
                if number > left:
                    break
                extend(index, left - number, [*chosen, number])

        extend(0, target, [])
        return found
