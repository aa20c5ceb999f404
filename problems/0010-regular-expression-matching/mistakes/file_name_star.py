# verdict: wrong_answer
# hint: a star repeats the item before it, and does not match anything by itself

from __future__ import annotations

import re


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        return re.fullmatch(p.replace("*", ".*"), s) is not None
