"""Tries each unused number in the next position. O(n n!)."""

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
                    # Undo both changes, so that the number is free for a later position.
                    order.pop()
                    used[index] = False

        extend()
        return found
