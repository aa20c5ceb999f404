# verdict: wrong_answer
# hint: a string may contain any run of characters, or end with a part of one

from __future__ import annotations


class Codec:
    def encode(self, strs: list[str]) -> str:
        return "<|>".join(strs)

    def decode(self, s: str) -> list[str]:
        return s.split("<|>")
