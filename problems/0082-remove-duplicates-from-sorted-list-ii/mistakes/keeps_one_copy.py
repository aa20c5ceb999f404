# verdict: wrong_answer
# hint: a repeated value must go completely

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = kept = ListNode(0, head)
        while first := kept.next:
            after = first.next
            while after and after.val == first.val:
                after = after.next
            if after is first.next:
                kept = first
            else:
                first.next = after
        return dummy.next
