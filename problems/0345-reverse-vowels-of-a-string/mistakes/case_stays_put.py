# verdict: wrong_answer
# hint: each vowel takes its case with it

from __future__ import annotations


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = set("aeiouAEIOU")
        stack = [letter for letter in s if letter in vowels]
        return "".join(
            (stack.pop().upper() if letter.isupper() else stack.pop().lower()) if letter in vowels else letter
            for letter in s
        )
