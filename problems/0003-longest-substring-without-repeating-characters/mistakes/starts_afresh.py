# verdict: wrong_answer
# hint: the characters after the earlier copy can stay in the window

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window: set[str] = set()
        best = 0
        for character in s:
            if character in window:
                window.clear()
            window.add(character)
            best = max(best, len(window))
        return best
