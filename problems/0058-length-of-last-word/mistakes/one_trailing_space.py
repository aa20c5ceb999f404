# verdict: wrong_answer
# hint: there may be several spaces at the end

from __future__ import annotations


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        trimmed = s[:-1] if s.endswith(" ") else s
        return len(trimmed) - trimmed.rfind(" ") - 1
