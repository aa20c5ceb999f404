# verdict: time_limit
# hint: the same suffix is solved again and again; store its answer

from __future__ import annotations


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        if not s:
            return 0
        fewest = 1 + self.minExtraChar(s[1:], dictionary)
        for word in dictionary:
            if s.startswith(word):
                fewest = min(fewest, self.minExtraChar(s[len(word) :], dictionary))
        return fewest
