# verdict: wrong_answer
# hint: deleting a word from the middle joins letters that were apart, and may break other words

from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        for word in wordDict:
            s = s.replace(word, "")
        return not s
