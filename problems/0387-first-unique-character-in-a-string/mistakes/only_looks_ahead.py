# verdict: wrong_answer
# hint: a letter may also have occurred earlier

from __future__ import annotations


class Solution:
    def firstUniqChar(self, s: str) -> int:
        for i, letter in enumerate(s):
            if s.rindex(letter) == i:
                return i
        return -1
