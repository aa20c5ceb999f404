# verdict: wrong_answer
# hint: the prefix ends at the first column that differs

from __future__ import annotations


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        return "".join(column[0] for column in zip(*strs) if len(set(column)) == 1)
