# verdict: wrong_answer
# hint: the letter y is not a vowel here

from __future__ import annotations


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouyAEIOUY")
        stack = [letter for letter in s if letter in vowels]
        return "".join(stack.pop() if letter in vowels else letter for letter in s)
