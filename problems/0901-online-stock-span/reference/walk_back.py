"""Walks back until a higher price. O(n) a call."""

from __future__ import annotations


class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []

    def next(self, price: int) -> int:
        self.prices.append(price)
        span = 0
        for earlier in reversed(self.prices):
            if earlier > price:
                break
            span += 1
        return span
