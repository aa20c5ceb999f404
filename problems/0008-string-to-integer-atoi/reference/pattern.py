from __future__ import annotations

import re


class Solution:
    def myAtoi(self, s: str) -> int:
        found = re.match(r" *([+-]?\d+)", s)
        return sorted([-(2**31), int(found[1]) if found else 0, 2**31 - 1])[1]
