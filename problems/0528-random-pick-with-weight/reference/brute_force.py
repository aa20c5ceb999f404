"""Walk along the weights. O(n)."""

from __future__ import annotations

from random import randrange


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.weights, self.total = w, sum(w)

    def pickIndex(self) -> int:
        ticket, index = randrange(self.total), 0
        while ticket >= self.weights[index]:
            ticket -= self.weights[index]
            index += 1
        return index
