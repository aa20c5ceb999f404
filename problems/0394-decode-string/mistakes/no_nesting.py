# verdict: wrong_answer
# hint: brackets can be inside other brackets

from __future__ import annotations

import re


class Solution:
    def decodeString(self, s: str) -> str:
        if "[" in s:
            s = re.sub(r"(\d+)\[([a-z]*)\]", lambda part: int(part[1]) * part[2], s)
        return s
