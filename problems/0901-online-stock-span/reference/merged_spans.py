"""Keeps falling prices on a stack, each with its span. O(1) a call, amortised."""

from __future__ import annotations


class StockSpanner:
    def __init__(self) -> None:
        # Each entry is a price and its span. The prices fall from bottom to top.
        self.peaks: list[tuple[int, int]] = []

    def next(self, price: int) -> int:
        span = 1
        while self.peaks and self.peaks[-1][0] <= price:
            span += self.peaks.pop()[1]
        self.peaks.append((price, span))
        return span
