"""Reverse the whole, then each word. O(n)."""

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        chars = list(s)

        def reverse(left: int, right: int) -> None:
            while left < right:
                chars[left], chars[right] = chars[right], chars[left]
                left, right = left + 1, right - 1

        reverse(0, len(chars) - 1)
        read = write = 0
        while read < len(chars):
            if chars[read] == " ":
                read += 1
                continue
            if write > 0:
                chars[write] = " "
                write += 1
            start = write
            while read < len(chars) and chars[read] != " ":
                chars[write] = chars[read]
                read, write = read + 1, write + 1
            reverse(start, write - 1)
        return "".join(chars[:write])
