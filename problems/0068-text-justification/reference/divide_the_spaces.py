"""Choose the words, then divide the spaces. O(n·w)."""

from __future__ import annotations


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines = []
        start = 0
        while start < len(words):
            # The line is words[start:end]. Each word already on it needs a space after it.
            end, letters = start, 0
            while end < len(words) and letters + len(words[end]) + (end - start) <= maxWidth:
                letters += len(words[end])
                end += 1

            gaps = end - start - 1
            spaces = gaps if end == len(words) else maxWidth - letters
            line = words[start]
            for gap in range(gaps):
                extra = 1 if gap < spaces % gaps else 0
                line += " " * (spaces // gaps + extra) + words[start + gap + 1]
            lines.append(line.ljust(maxWidth))  # Pads a lone word, or the last line.
            start = end
        return lines
