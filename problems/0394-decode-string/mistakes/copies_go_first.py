# verdict: wrong_answer
# hint: the text before a count comes in front of the copies

from __future__ import annotations


class Solution:
    def decodeString(self, s: str) -> str:
        symbols = iter(s)

        def read() -> str:
            text = digits = ""
            for symbol in symbols:
                if symbol.isdigit():
                    digits += symbol
                elif symbol == "[":
                    text = int(digits) * read() + text
                    digits = ""
                elif symbol == "]":
                    break
                else:
                    text += symbol
            return text

        return read()
