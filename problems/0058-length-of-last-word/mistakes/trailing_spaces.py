# verdict: wrong_answer
# hint: there may be spaces after the last word

from __future__ import annotations


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        trimmed = s
        return len(trimmed) - trimmed.rfind(" ") - 1
