# verdict: wrong_answer
# hint: the same character can begin a new run later

from __future__ import annotations

from collections import Counter


class Solution:
    def compress(self, chars: list[str]) -> int:
        code = "".join(symbol + (str(count) if count > 1 else "") for symbol, count in Counter(chars).items())
        chars[: len(code)] = code
        return len(code)
