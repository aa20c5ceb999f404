# verdict: wrong_answer
# hint: capitals are vowels too

from __future__ import annotations


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiou")
        stack = [letter for letter in s if letter in vowels]
        return "".join(stack.pop() if letter in vowels else letter for letter in s)
