# verdict: wrong_answer
# hint: a set forgets how many times each letter occurs


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return len(s) == len(t) and set(s) == set(t)
