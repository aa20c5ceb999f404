# verdict: wrong_answer
# hint: join the odd list to the first even node, not the last

from __future__ import annotations


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        if head is None:
            return None
        odd = head
        even = head.next
        while even and even.next:
            odd.next = even.next
            odd = even.next
            even.next = odd.next
            even = odd.next
        odd.next = even
        return head
