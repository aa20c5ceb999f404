"""Groups words by how many of each letter they have. O(total letters)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for word in strs:
            counts = [0] * 26
            for letter in word:
                counts[ord(letter) - ord("a")] += 1
            # A list cannot be a key, but a tuple can.
            groups[tuple(counts)].append(word)
        return list(groups.values())
