# verdict: wrong_answer
# hint: matches may overlap

from __future__ import annotations


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted, window = [0] * 26, [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1
        starts: list[int] = []
        for right, letter in enumerate(s):
            window[ord(letter) - ord("a")] += 1
            if right >= len(p):
                window[ord(s[right - len(p)]) - ord("a")] -= 1
            if window == wanted and (not starts or starts[-1] <= right + 1 - 2 * len(p)):
                starts.append(right + 1 - len(p))
        return starts
