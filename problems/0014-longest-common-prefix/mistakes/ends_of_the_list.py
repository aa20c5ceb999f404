# verdict: wrong_answer
# hint: the first and last strings decide only if the list is sorted

from __future__ import annotations


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first, last = sorted((strs[0], strs[-1]))
        for at, letter in enumerate(first):
            if letter != last[at]:
                return first[:at]
        return first
