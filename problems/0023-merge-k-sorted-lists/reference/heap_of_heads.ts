function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
    // The heap holds the first unused node of each list that has one.
    const heads = new PriorityQueue<ListNode>((a, b) => a.val - b.val);
    for (const node of lists) {
        if (node) heads.enqueue(node);
    }
    const dummy = new ListNode();
    let tail = dummy;
    while (!heads.isEmpty()) {
        tail.next = heads.dequeue()!;
        tail = tail.next;
        if (tail.next) heads.enqueue(tail.next);
    }
    return dummy.next;
}
