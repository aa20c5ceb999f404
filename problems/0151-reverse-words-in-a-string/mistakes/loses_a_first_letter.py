# verdict: wrong_answer
# hint: the first word may be a single letter at position 0

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        words = []
        end = len(s)
        while end > 1:
            space = s.rfind(" ", 0, end)
            if space + 1 < end:
                words.append(s[space + 1 : end])
            end = space
        return " ".join(words)
