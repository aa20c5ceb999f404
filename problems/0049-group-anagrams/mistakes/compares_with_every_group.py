# verdict: time_limit
# hint: there can be thousands of groups; a map finds a word's group at once

from __future__ import annotations

from collections import Counter


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[tuple[Counter[str], list[str]]] = []
        for word in strs:
            counts = Counter(word)
            for letters, group in groups:
                if letters == counts:
                    group.append(word)
                    break
            else:
                groups.append((counts, [word]))
        return [group for _, group in groups]
