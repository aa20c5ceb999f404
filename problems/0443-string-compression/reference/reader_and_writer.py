"""A reader and a writer. O(n)."""

from __future__ import annotations


class Solution:
    def compress(self, chars: list[str]) -> int:
        read = written = 0
        while read < len(chars):
            symbol, count = chars[read], 0
            while read < len(chars) and chars[read] == symbol:
                read += 1
                count += 1
            # The code is no longer than the run, so it overwrites nothing unread.
            chars[written] = symbol
            written += 1
            if count > 1:
                for digit in str(count):
                    chars[written] = digit
                    written += 1
        return written
