# verdict: wrong_answer
# hint: a string can have 200 characters

from __future__ import annotations


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(text):02}{text}" for text in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        while s[:2].isdigit():
            end = 2 + int(s[:2])
            strs.append(s[2:end])
            s = s[end:]
        return strs
