# verdict: wrong_answer
# hint: every pair must match, not only the first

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
        while head and back:
            if head.val != back.val:
                return False
            break
        return True
