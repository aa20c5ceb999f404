# verdict: wrong_answer
# hint: the last line must be the full width too

from __future__ import annotations


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines = []
        line: list[str] = []
        letters = 0
        for word in words:
            if letters + len(line) + len(word) > maxWidth:
                for space in range(maxWidth - letters):
                    line[space % max(1, len(line) - 1)] += " "
                lines.append("".join(line))
                line, letters = [], 0
            line.append(word)
            letters += len(word)
        return [*lines, " ".join(line)]
