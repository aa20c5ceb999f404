class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        // The heap holds the first unused node of each list that has one.
        PriorityQueue<ListNode> heads =
            new PriorityQueue<>(Comparator.comparingInt(node -> node.val));
        for (ListNode node : lists) {
            if (node != null) heads.add(node);
        }
        ListNode dummy = new ListNode(), tail = dummy;
        while (!heads.isEmpty()) {
            tail.next = heads.poll();
            tail = tail.next;
            if (tail.next != null) heads.add(tail.next);
        }
        return dummy.next;
    }
}
