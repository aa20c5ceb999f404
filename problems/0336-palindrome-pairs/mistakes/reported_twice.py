# verdict: wrong_answer
# hint: list each pair once: two words of equal length can be found from either word

from __future__ import annotations


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        mirrored = {word[::-1]: i for i, word in enumerate(words)}
        pairs = []
        for i, word in enumerate(words):
            for cut in range(len(word) + 1):
                left, right = word[:cut], word[cut:]
                if mirrored.get(left, i) != i and right == right[::-1]:
                    pairs.append([i, mirrored[left]])

                if right in mirrored and left == left[::-1]:
                    pairs.append([mirrored[right], i])
        return pairs
