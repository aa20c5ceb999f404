# verdict: wrong_answer
# hint: every ticket below the total must be possible

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from random import randrange


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = randrange(max(1, self.ends[-1] - 1))
        return bisect_right(self.ends, ticket)
