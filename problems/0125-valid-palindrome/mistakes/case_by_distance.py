# verdict: wrong_answer
# hint: codes that are 32 apart are not always one letter: "0" and "P" are not


class Solution:
    def isPalindrome(self, s: str) -> bool:
        left, right = 0, len(s) - 1
        while left < right:
            if not s[left].isalnum():
                left += 1
            elif not s[right].isalnum():
                right -= 1
            elif abs(ord(s[left]) - ord(s[right])) not in (0, 32):
                return False
            else:
                left += 1
                right -= 1
        return True
