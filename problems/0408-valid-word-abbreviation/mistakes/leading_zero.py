# verdict: wrong_answer
# hint: a number must not start with 0

from __future__ import annotations


class Solution:
    def validWordAbbreviation(self, word: str, abbr: str) -> bool:
        i = j = 0
        while i < len(word) and j < len(abbr):
            if not abbr[j].isdigit():
                if word[i] != abbr[j]:
                    return False
                i, j = i + 1, j + 1
            elif abbr[j] == "":
                return False
            else:
                length = 0
                while j < len(abbr) and abbr[j].isdigit():
                    length = length * 10 + int(abbr[j])
                    j += 1
                i += length
        return i == len(word) and j == len(abbr)
