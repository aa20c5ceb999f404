# for: getLongestSubsequence(words: Vec<String>, groups: Vec<i32>) -> Vec<String>

from __future__ import annotations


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
    if len(actual) < len(expected):
        return f"the answer has {len(actual)} words, and {len(expected)} are possible"
    return None
