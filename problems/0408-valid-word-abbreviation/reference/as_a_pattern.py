from __future__ import annotations

import re


class Solution:
    def validWordAbbreviation(self, word: str, abbr: str) -> bool:
        return re.fullmatch(re.sub(r"[1-9]\d*", r".{\g<0>}", abbr), word) is not None
