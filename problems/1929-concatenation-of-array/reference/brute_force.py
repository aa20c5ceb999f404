"""Another method, which checks the main one."""

from __future__ import annotations


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return nums + nums
