# verdict: wrong_answer
# hint: with tickets from 0, the winner is the first sum that is strictly greater

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate
from random import randrange


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = randrange(self.ends[-1])
        return bisect_left(self.ends, ticket)
