# verdict: wrong_answer
# hint: several zeros make just 0

from __future__ import annotations

from functools import cmp_to_key


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        def compare(a: str, b: str) -> int:
            """Negative if a should come first."""
            return int(b + a) - int(a + b)

        words = sorted(map(str, nums), key=cmp_to_key(compare))
        return "".join(words)
