"""Tests every product against every prefix."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        return [sorted(name for name in products if name.startswith(typed))[:3] for typed in accumulate(searchWord)]
