"""Take a rule from each pair, and sort the letters. O(n·k)."""

from __future__ import annotations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        in_degree = {letter: 0 for word in words for letter in word}
        later: dict[str, list[str]] = {letter: [] for letter in in_degree}
        for i in range(1, len(words)):
            first, second = words[i - 1], words[i]
            if len(first) > len(second) and first.startswith(second):
                return ""
            for a, b in zip(first, second):
                if a != b:
                    if b not in later[a]:
                        later[a].append(b)
                        in_degree[b] += 1
                    break  # Only the first difference says anything.

        order = [letter for letter in in_degree if in_degree[letter] == 0]
        for letter in order:  # The order is its own queue.
            for following in later[letter]:
                in_degree[following] -= 1
                if in_degree[following] == 0:
                    order.append(following)
        return "".join(order) if len(order) == len(in_degree) else ""
