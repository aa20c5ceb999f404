# verdict: wrong_answer
# hint: different letters can have the same sum, as "ad" and "bc" do


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return len(s) == len(t) and sum(map(ord, s)) == sum(map(ord, t))
