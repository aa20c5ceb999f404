"""A window of whole words, at each offset. O(n·k)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        wanted = Counter(words)
        starts = []
        for offset in range(width):
            room = wanted.copy()  # How many more of each word the window can take.
            start = offset
            for end in range(offset + width, len(s) + 1, width):
                piece = s[end - width : end]
                room[piece] -= 1
                while room[piece] < 0:
                    room[s[start : start + width]] += 1
                    start += width
                if end - start == width * len(words):
                    starts.append(start)
        return starts
