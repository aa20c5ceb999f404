"""Spells every character as a number, so that separators are free. O(total length)."""

from __future__ import annotations


class Codec:
    def encode(self, strs: list[str]) -> str:
        return ",".join(" ".join(str(ord(char)) for char in text) for text in strs)

    def decode(self, s: str) -> list[str]:
        return ["".join(chr(int(code)) for code in part.split()) for part in s.split(",")]
