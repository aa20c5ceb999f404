from __future__ import annotations


class Solution:
    def reverseString(self, s: list[str]) -> None:
        for at in range(len(s) // 2):
            s[at], s[~at] = s[~at], s[at]
