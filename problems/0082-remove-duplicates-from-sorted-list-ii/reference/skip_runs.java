class Solution {
    public ListNode deleteDuplicates(ListNode head) {
        ListNode dummy = new ListNode(0, head), kept = dummy;
        while (kept.next != null) {
            ListNode first = kept.next, after = first.next;
            while (after != null && after.val == first.val) after = after.next;
            if (after == first.next) {
                kept = first;
            } else {
                // kept stays where it is, because the next run may have to go too.
                kept.next = after;
            }
        }
        return dummy.next;
    }
}
