from __future__ import annotations


class Solution:
    def longestStrChain(self, words: list[str]) -> int:
        known = starts = set(words)
        rounds = 0
        while starts:
            starts = known & {word[:at] + word[at + 1 :] for word in starts for at in range(len(word))}
            rounds += 1
        return rounds
