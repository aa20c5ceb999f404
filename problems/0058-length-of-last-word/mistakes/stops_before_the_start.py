# verdict: wrong_answer
# hint: the last word may begin at position 0

from __future__ import annotations


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        trimmed = s.rstrip()
        return len(trimmed) - max(0, trimmed.rfind(" ")) - 1
