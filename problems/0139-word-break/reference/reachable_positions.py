"""Searches the positions that whole words lead to. O(n · L) look-ups."""

from __future__ import annotations


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        lengths = sorted({len(word) for word in words})
        seen, stack = {0}, [0]
        while stack:
            start = stack.pop()
            ends = [start + size for size in lengths if start + size <= len(s) and s[start : start + size] in words]
            for end in ends:
                if end not in seen:
                    seen.add(end)
                    stack.append(end)
        return len(s) in seen
