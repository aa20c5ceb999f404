"""Deletes adjacent pairs until none is left. O(n²)."""

from __future__ import annotations


class Solution:
    def isValid(self, s: str) -> bool:
        while "()" in s or "[]" in s or "{}" in s:
            s = s.replace("()", "").replace("[]", "").replace("{}", "")
        return not s
