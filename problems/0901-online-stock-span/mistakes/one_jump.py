# verdict: wrong_answer
# hint: today's span can swallow several earlier ones

from __future__ import annotations


class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []
        self.spans: list[int] = []

    def next(self, price: int) -> int:
        span = 1
        if span <= len(self.prices) and self.prices[-span] <= price:
            span += self.spans[-span]
        self.prices.append(price)
        self.spans.append(span)
        return span
