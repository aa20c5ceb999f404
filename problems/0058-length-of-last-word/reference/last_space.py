"""Trims the end, and measures from the last space. O(n)."""

from __future__ import annotations


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        trimmed = s.rstrip()
        return len(trimmed) - trimmed.rfind(" ") - 1
