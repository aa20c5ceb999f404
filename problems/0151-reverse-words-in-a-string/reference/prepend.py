"""Put each word in front. O(n²)."""

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        result = ""
        for word in s.split():
            result = word + " " + result
        return result.rstrip()
