# verdict: wrong_answer
# hint: a letter that occurs twice cancels itself in an xor


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        mixed = 0
        for letter in s + t:
            mixed ^= ord(letter)
        return len(s) == len(t) and mixed == 0
