# verdict: wrong_answer
# hint: each string must begin with the prefix, not just contain it

from __future__ import annotations


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        prefix = strs[0]
        while not all(prefix in other for other in strs):
            prefix = prefix[:-1]
        return prefix
