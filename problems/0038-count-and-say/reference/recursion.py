"""Describe the term before, a letter at a time. O(2^n)."""

from __future__ import annotations


class Solution:
    def countAndSay(self, n: int) -> str:
        if n == 1:
            return "1"
        previous = self.countAndSay(n - 1)
        term, count = "", 0
        for i, digit in enumerate(previous):
            count += 1
            if i + 1 == len(previous) or previous[i + 1] != digit:
                term += str(count) + digit
                count = 0
        return term
