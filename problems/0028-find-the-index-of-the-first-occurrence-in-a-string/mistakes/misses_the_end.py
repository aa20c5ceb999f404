# verdict: wrong_answer
# hint: the needle may end on the haystack's last letter

from __future__ import annotations


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        for start in range(len(haystack) - len(needle)):
            if haystack.startswith(needle, start):
                return start
        return -1
