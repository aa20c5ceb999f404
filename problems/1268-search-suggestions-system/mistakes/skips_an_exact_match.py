# verdict: wrong_answer
# hint: a product that equals the prefix is a suggestion

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for typed in accumulate(searchWord):
            start = bisect_right(products, typed)
            suggestions.append([name for name in products[start : start + 3] if name.startswith(typed)])
        return suggestions
