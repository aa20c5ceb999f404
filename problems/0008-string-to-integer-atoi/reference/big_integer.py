"""Cut the number out, convert it, and clamp it. O(n)."""

from __future__ import annotations


class Solution:
    def myAtoi(self, s: str) -> int:
        text = s.lstrip(" ")
        sign = text[:1] if text[:1] in ("+", "-") else ""
        rest = text[len(sign) :]
        digits = rest[: len(rest) - len(rest.lstrip("0123456789"))]
        return max(-(2**31), min(2**31 - 1, int(sign + "0" + digits)))
