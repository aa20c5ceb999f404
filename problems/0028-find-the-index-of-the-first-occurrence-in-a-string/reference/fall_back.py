"""Knuth-Morris-Pratt. O(m + n)."""

from __future__ import annotations


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        border = [0] * len(needle)

        def advance(length: int, letter: str) -> int:
            """How much of the needle matches after one more letter."""
            while length > 0 and needle[length] != letter:
                length = border[length - 1]
            return length + 1 if needle[length] == letter else 0

        for at in range(1, len(needle)):
            border[at] = advance(border[at - 1], needle[at])

        matched = 0
        for end, letter in enumerate(haystack):
            matched = advance(matched, letter)
            if matched == len(needle):
                return end + 1 - matched
        return -1
