# verdict: wrong_answer
# hint: a run can be longer than two

from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = kept = ListNode(0, head)
        while first := kept.next:
            after = first.next
            if after and after.val == first.val:
                after = after.next
            if after is first.next:
                kept = first
            else:
                kept.next = after
        return dummy.next
