from __future__ import annotations


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        keys = sorted(
            [(word, 0, i) for i, word in enumerate(words)] + [(word[::-1], 1, i) for i, word in enumerate(words)]
        )
        prefixes: list[tuple[str, int, int]] = []
        pairs = []
        for text, side, i in keys:
            while prefixes and not text.startswith(prefixes[-1][0]):
                prefixes.pop()
            for prefix, other_side, j in prefixes:
                rest = text[len(prefix) :]
                if side != other_side and i != j and rest == rest[::-1]:
                    pairs.append([j, i] if side else [i, j])
            prefixes.append((text, side, i))
        return pairs
