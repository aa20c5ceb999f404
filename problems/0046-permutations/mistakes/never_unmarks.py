# verdict: wrong_answer
# hint: a number must be free again once its branch is done

from __future__ import annotations


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []
        order: list[int] = []
        used = [False] * len(nums)

        def extend() -> None:
            if len(order) == len(nums):
                found.append(order.copy())
            for index, number in enumerate(nums):
                if not used[index]:
                    used[index] = True
                    order.append(number)
                    extend()
                    order.pop()

        extend()
        return found
