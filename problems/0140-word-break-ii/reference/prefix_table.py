from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        ending_at: list[list[str]] = [[""]]
        for end in range(1, len(s) + 1):
            last_words = [word for word in wordDict if s.endswith(word, 0, end)]
            ending_at.append([f"{before} {word}" for word in last_words for before in ending_at[end - len(word)]])
        return [sentence[1:] for sentence in ending_at[-1]]
