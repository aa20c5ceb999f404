class Solution {
    public boolean isPalindrome(ListNode head) {
        ListNode slow = head;
        for (ListNode fast = head; fast != null && fast.next != null; fast = fast.next.next) {
            slow = slow.next;
        }
        ListNode back = null; // The second half, reversed.
        while (slow != null) {
            ListNode after = slow.next;
            slow.next = back;
            back = slow;
            slow = after;
        }
        for (; back != null; head = head.next, back = back.next) {
            if (head.val != back.val) return false;
        }
        return true;
    }
}
