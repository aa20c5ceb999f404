function hasCycle(head: ListNode | null): boolean {
    let slow = head,
        fast = head;
    while (fast && fast.next) {
        slow = slow!.next;
        fast = fast.next.next;
        // Compare the nodes themselves, since values can repeat.
        if (slow === fast) return true;
    }
    return false;
}
