# verdict: wrong_answer
# hint: a mismatch while the table is built must fall back to a shorter border too, and not to nothing

from __future__ import annotations


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        border = [0] * len(needle)
        for at in range(1, len(needle)):
            matched = border[at - 1]
            if needle[at] != needle[matched]:
                matched = 0
            border[at] = matched + (needle[at] == needle[matched])
        matched = 0
        for at, letter in enumerate(haystack):
            while matched and letter != needle[matched]:
                matched = border[matched - 1]
            matched += letter == needle[matched]
            if matched == len(needle):
                return at + 1 - matched
        return -1
