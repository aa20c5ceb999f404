from __future__ import annotations


class Solution:
    def maximumSwap(self, num: int) -> int:
        text = str(num)
        for at, (digit, wanted) in enumerate(zip(text, sorted(text, reverse=True))):
            if digit != wanted:
                last = text.rindex(wanted)
                return int(text[:at] + wanted + text[at + 1 : last] + digit + text[last + 1 :])
        return num
