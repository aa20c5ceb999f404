"""Compare every pair of words. O(n²·k)."""

from __future__ import annotations


class Solution:
    def longestStrChain(self, words: list[str]) -> int:
        def leads_to(short: str, long: str) -> bool:
            letters = iter(long)
            return len(long) == len(short) + 1 and all(letter in letters for letter in short)

        chains: list[tuple[str, int]] = []
        for word in sorted(words, key=len):
            chains.append((word, 1 + max((size for other, size in chains if leads_to(other, word)), default=0)))
        return max(size for _, size in chains)
