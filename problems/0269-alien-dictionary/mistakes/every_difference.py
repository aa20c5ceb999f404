# verdict: wrong_answer
# hint: only the first difference between two words gives a rule

from __future__ import annotations

from collections import defaultdict


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        waiting = dict.fromkeys("".join(words), 0)
        later: dict[str, list[str]] = defaultdict(list)
        for first, second in zip(words, words[1:]):
            if first != second and first.startswith(second):
                return ""
            for a, b in zip(first, second):
                if a != b:
                    later[a].append(b)
                    waiting[b] += 1
        order = [letter for letter, count in waiting.items() if count == 0]
        for letter in order:
            for following in later[letter]:
                waiting[following] -= 1
                if waiting[following] == 0:
                    order.append(following)
        return "".join(order) if len(order) == len(waiting) else ""
