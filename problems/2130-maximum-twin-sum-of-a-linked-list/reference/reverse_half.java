class Solution {
    public int pairSum(ListNode head) {
        ListNode slow = head, fast = head, back = null;
        while (fast != null) {
            // fast moves first, before the link under slow is turned round.
            fast = fast.next.next;
            ListNode following = slow.next;
            slow.next = back;
            back = slow;
            slow = following;
        }
        int best = 0;
        for (; slow != null; back = back.next, slow = slow.next)
            best = Math.max(best, back.val + slow.val);
        return best;
    }
}
