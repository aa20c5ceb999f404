# verdict: wrong_answer
# hint: control characters are ASCII too

from __future__ import annotations


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "\0".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split("\0")
