# verdict: wrong_answer
# hint: a predecessor is shorter, but may be later in the alphabet

from __future__ import annotations


class Solution:
    def longestStrChain(self, words: list[str]) -> int:
        chain: dict[str, int] = {}
        for word in sorted(words):
            shorter = (word[:at] + word[at + 1 :] for at in range(len(word)))
            chain[word] = 1 + max(chain.get(other, 0) for other in shorter)
        return max(chain.values())
