# for: getWordsInLongestSubsequence(words: Vec<String>, groups: Vec<i32>) -> Vec<String>

from __future__ import annotations

import random


def shape_similar_words(rng: random.Random, size: int) -> tuple[list[str], list[int]]:
    """Short words from three letters, so that many pairs differ in one place."""
    count = min(size + 2, 1000)
    longest = count.bit_length() // 2 + 1
    drawn = ["".join(rng.choices("abc", k=rng.randint(longest - 1, longest))) for _ in range(3 * count)]
    words = list(dict.fromkeys(drawn))[:count]
    return words, [rng.randint(1, min(len(words), 3)) for _ in words]


def check(given: tuple[list[str], list[int]], expected: list[str], actual: list[str]) -> str | None:
    words, groups = given
    index_of = {word: index for index, word in enumerate(words)}
    for position, word in enumerate(actual):
        if word not in index_of:
            return f"the word at position {position} is not in words"
    for first, second in zip(actual, actual[1:]):
        if index_of[first] >= index_of[second]:
            return f"{second!r} does not come after {first!r} in words"
        if groups[index_of[first]] == groups[index_of[second]]:
            return f"{first!r} and {second!r} are in the same group"
        if len(first) != len(second):
            return f"{first!r} and {second!r} differ in length"
        differences = sum(a != b for a, b in zip(first, second))
        if differences != 1:
            return f"{first!r} and {second!r} differ in {differences} places"
    if len(actual) < len(expected):
        return f"the answer has {len(actual)} words, and {len(expected)} are possible"
    return None
