class Solution {
    public ListNode swapPairs(ListNode head) {
        ListNode dummy = new ListNode(0, head); // So the first pair has a node before it too.
        ListNode before = dummy;
        while (before.next != null && before.next.next != null) {
            ListNode first = before.next, second = first.next;
            first.next = second.next;
            second.next = first;
            before.next = second;
            before = first;
        }
        return dummy.next;
    }
}
