"""Binary search the running totals. O(log n)."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from random import randrange


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))  # Index i owns the w[i] tickets just below ends[i].

    def pickIndex(self) -> int:
        ticket = randrange(self.ends[-1])
        return bisect_right(self.ends, ticket)
