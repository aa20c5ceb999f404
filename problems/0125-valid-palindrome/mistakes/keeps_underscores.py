# verdict: wrong_answer
# hint: an underscore is neither a letter nor a digit, though \w matches it


class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [character.lower() for character in s if character.isalnum() or character == "_"]
        return kept == kept[::-1]
