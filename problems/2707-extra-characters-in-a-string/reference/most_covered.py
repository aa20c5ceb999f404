from __future__ import annotations


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        covered = [0]
        for end in range(1, len(s) + 1):
            ending_here = [covered[end - len(word)] + len(word) for word in dictionary if s.endswith(word, 0, end)]
            covered.append(max([covered[-1], *ending_here]))
        return len(s) - covered[-1]
