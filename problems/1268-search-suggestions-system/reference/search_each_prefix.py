"""Finds where each prefix would go among the sorted products."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for typed in accumulate(searchWord):
            start = bisect_left(products, typed)
            suggestions.append([name for name in products[start : start + 3] if name.startswith(typed)])
        return suggestions
