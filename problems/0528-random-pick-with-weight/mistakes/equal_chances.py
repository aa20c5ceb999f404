# verdict: wrong_answer
# hint: the chances must follow the weights

from __future__ import annotations

from itertools import accumulate
from random import randrange


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.ends = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = randrange(self.ends[-1])
        return ticket % len(self.ends)
