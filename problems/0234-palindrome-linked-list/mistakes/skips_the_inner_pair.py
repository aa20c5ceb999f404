# verdict: wrong_answer
# hint: with an even length, the two middle values must match too

from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back = None
        while slow:
            after = slow.next
            slow.next = back
            back, slow = slow, after
        while head and back and back.next:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
