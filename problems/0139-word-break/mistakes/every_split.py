# verdict: time_limit
# hint: many splits reach the same position; remember the positions that fail

from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        return not s or any(s.startswith(word) and self.wordBreak(s[len(word) :], wordDict) for word in wordDict)
