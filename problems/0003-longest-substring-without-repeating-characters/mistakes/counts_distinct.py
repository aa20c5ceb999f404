# verdict: wrong_answer
# hint: the characters must be consecutive

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        return len(set(s))
