"""Writes a code whenever a run ends. O(n)."""

from __future__ import annotations


class Solution:
    def compress(self, chars: list[str]) -> int:
        written = start = 0
        for end in range(1, len(chars) + 1):
            if end == len(chars) or chars[end] != chars[start]:
                count = end - start
                for symbol in chars[start] + (str(count) if count > 1 else ""):
                    chars[written] = symbol
                    written += 1
                start = end
        return written
