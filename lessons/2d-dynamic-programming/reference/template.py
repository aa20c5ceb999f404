from __future__ import annotations


class Solution:
    def longestShared(self, a: str, b: str) -> int:
        # run[i][j] is the length of the longest substring that ends both a[:i] and b[:j].
        run = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
        best = 0
        for i in range(1, len(a) + 1):
            for j in range(1, len(b) + 1):
                if a[i - 1] == b[j - 1]:
                    run[i][j] = run[i - 1][j - 1] + 1
                    best = max(best, run[i][j])
        return best
