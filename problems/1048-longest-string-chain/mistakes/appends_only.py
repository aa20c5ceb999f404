# verdict: wrong_answer
# hint: the letter may be inserted anywhere

from __future__ import annotations


class Solution:
    def longestStrChain(self, words: list[str]) -> int:
        chain: dict[str, int] = {}
        for word in sorted(words, key=len):
            shorter = (word[:at] + word[at + 1 :] for at in [len(word) - 1])
            chain[word] = 1 + max(chain.get(other, 0) for other in shorter)
        return max(chain.values())
