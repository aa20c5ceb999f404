from __future__ import annotations

from itertools import groupby


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        signs = [((a < b) - (a > b)) * (1 if i % 2 else -1) for i, (a, b) in enumerate(zip(arr, arr[1:]))]
        return 1 + max((len(list(run)) for sign, run in groupby(signs) if sign), default=0)
