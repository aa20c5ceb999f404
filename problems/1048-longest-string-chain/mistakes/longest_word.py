# verdict: wrong_answer
# hint: the longest chain need not end in the longest word

from __future__ import annotations


class Solution:
    def longestStrChain(self, words: list[str]) -> int:
        chain: dict[str, int] = {}
        for word in sorted(words, key=len):
            shorter = (word[:at] + word[at + 1 :] for at in range(len(word)))
            chain[word] = 1 + max(chain.get(other, 0) for other in shorter)
        return chain[word]
