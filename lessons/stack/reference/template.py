from __future__ import annotations


class Solution:
    def cancelPairs(self, nums: list[int]) -> list[int]:
        stack: list[int] = []
        for value in nums:
            if stack and stack[-1] == value:
                stack.pop()  # It finishes the most recent item.
            else:
                stack.append(value)  # It must wait.
        return stack
