"""Compares each word with every group so far."""

from __future__ import annotations


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[tuple[list[str], list[str]]] = []
        for word in strs:
            letters = sorted(word)
            for theirs, group in groups:
                if theirs == letters:
                    group.append(word)
                    break
            else:
                groups.append((letters, [word]))
        return [group for _, group in groups]
