"""Look up each word with one letter deleted. O(n log n + n·k²)."""

from __future__ import annotations


class Solution:
    def longestStrChain(self, words: list[str]) -> int:
        chain: dict[str, int] = {}  # The longest chain that ends in each word.
        for word in sorted(words, key=len):
            shorter = (word[:at] + word[at + 1 :] for at in range(len(word)))
            chain[word] = 1 + max(chain.get(other, 0) for other in shorter)
        return max(chain.values())
