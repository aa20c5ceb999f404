"""Expands the innermost brackets, until there are none."""

from __future__ import annotations

import re


class Solution:
    def decodeString(self, s: str) -> str:
        while "[" in s:
            s = re.sub(r"(\d+)\[([a-z]*)\]", lambda part: int(part[1]) * part[2], s)
        return s
