class Solution {
    public ListNode partition(ListNode head, int x) {
        ListNode small = new ListNode(), smallTail = small;
        ListNode large = new ListNode(), largeTail = large;
        for (; head != null; head = head.next) {
            if (head.val < x) {
                smallTail.next = head;
                smallTail = head;
            } else {
                largeTail.next = head;
                largeTail = head;
            }
        }
        // The last large node may still point at a small one, which would make a cycle.
        largeTail.next = null;
        smallTail.next = large.next;
        return small.next;
    }
}
