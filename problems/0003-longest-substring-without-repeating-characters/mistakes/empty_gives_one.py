# verdict: wrong_answer
# hint: the empty string has no characters at all

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window: set[str] = set()
        best, start = 1, 0
        for character in s:
            while character in window:
                window.remove(s[start])
                start += 1
            window.add(character)
            best = max(best, len(window))
        return best
