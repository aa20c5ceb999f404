class Solution {
    public ListNode keepEven(ListNode head) {
        ListNode dummy = new ListNode(), tail = dummy;
        for (; head != null; head = head.next) {
            if (head.val % 2 == 0) {
                tail.next = head;
                tail = head;
            }
        }
        tail.next = null; // It may still point into the old list.
        return dummy.next;
    }
}
