from __future__ import annotations


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        least, middle, most = sorted(["a" * a, "b" * b, "c" * c], key=len)
        separators = middle + least
        most = most[: 2 * len(separators) + 2]
        piles = [most[at : at + 2] for at in range(0, len(most), 2)]
        for at, letter in enumerate(separators):
            piles[at % len(piles)] += letter
        return "".join(piles)
