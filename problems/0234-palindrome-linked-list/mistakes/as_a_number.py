# verdict: wrong_answer
# hint: leading and trailing zeros are values too

from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return "".join(map(str, values)).strip("0") == "".join(map(str, values[::-1])).strip("0")
