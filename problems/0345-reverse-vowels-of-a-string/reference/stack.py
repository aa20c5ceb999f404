"""Stacks the vowels, and deals them back out. O(n)."""

from __future__ import annotations


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouAEIOU")
        stack = [letter for letter in s if letter in vowels]
        return "".join(stack.pop() if letter in vowels else letter for letter in s)
