"""Reads up to the matching bracket, calling itself for each inner one."""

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
                    text += int(digits) * read()
                    digits = ""
                elif symbol == "]":
                    break
                else:
                    text += symbol
            return text

        return read()
