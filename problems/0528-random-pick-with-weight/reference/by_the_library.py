from __future__ import annotations

from itertools import accumulate
from random import choices


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        return choices(range(len(self.totals)), cum_weights=self.totals)[0]
