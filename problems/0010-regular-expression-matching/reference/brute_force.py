"""Leaves the backtracking to the standard library. Exponential."""

from __future__ import annotations

import re


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        return re.fullmatch(p, s) is not None
