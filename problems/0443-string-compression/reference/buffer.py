"""Build the result elsewhere. O(n)."""

from __future__ import annotations

from itertools import groupby


class Solution:
    def compress(self, chars: list[str]) -> int:
        compressed = []
        for symbol, run in groupby(chars):
            count = len(list(run))
            compressed.append(symbol)
            if count > 1:
                compressed.extend(str(count))
        chars[: len(compressed)] = compressed
        return len(compressed)
