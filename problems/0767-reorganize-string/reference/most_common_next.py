"""Always write the commonest letter that is allowed. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def reorganizeString(self, s: str) -> str:
        counts = Counter(s)
        result = [""]
        for _ in s:
            allowed = [letter for letter in counts if counts[letter] > 0 and letter != result[-1]]
            if not allowed:
                return ""
            letter = max(allowed, key=lambda letter: counts[letter])
            counts[letter] -= 1
            result.append(letter)
        return "".join(result)
