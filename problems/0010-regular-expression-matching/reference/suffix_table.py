"""Decides whether each suffix of the text matches each suffix of the pattern. O(m·n)."""

from __future__ import annotations


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        m, n = len(s), len(p)
        # matches[i][j] says whether the text from i matches the pattern from j.
        matches = [[False] * (n + 1) for _ in range(m + 1)]
        matches[m][n] = True
        for i in range(m, -1, -1):
            for j in range(n - 1, -1, -1):
                takes_letter = i < m and p[j] in (s[i], ".")
                if j + 1 < n and p[j + 1] == "*":
                    # Skip the starred item, or let it take one letter and stay available.
                    matches[i][j] = matches[i][j + 2] or (takes_letter and matches[i + 1][j])
                else:
                    matches[i][j] = takes_letter and matches[i + 1][j + 1]
        return matches[0][0]
