# verdict: wrong_answer
# hint: a day with the same price is part of the span

from __future__ import annotations


class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []
        self.spans: list[int] = []

    def next(self, price: int) -> int:
        span = 1
        while span <= len(self.prices) and self.prices[-span] < price:
            span += self.spans[-span]
        self.prices.append(price)
        self.spans.append(span)
        return span
