# verdict: wrong_answer
# hint: an anagram has each letter the same number of times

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
            if right >= len(p) - 1 and list(map(bool, window)) == list(map(bool, wanted)):
                starts.append(right + 1 - len(p))
        return starts
