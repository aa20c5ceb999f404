"""Uses big integers."""

from __future__ import annotations


class Solution:
    def addBinary(self, a: str, b: str) -> str:
        return f"{int(a, 2) + int(b, 2):b}"
