# verdict: wrong_answer
# hint: if the digits never fall, remove from the end

from __future__ import annotations


class Solution:
    def removeKdigits(self, num: str, k: int) -> str:
        kept: list[str] = []
        for digit in num:
            while k > 0 and kept and kept[-1] > digit:
                kept.pop()
                k -= 1
            kept.append(digit)
        return "".join(kept).lstrip("0") or "0"
