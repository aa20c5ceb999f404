function middleNode(head: ListNode | null): ListNode | null {
    let [slow, fast] = [head, head];
    while (fast?.next) {
        slow = slow!.next;
        fast = fast.next.next; // It reaches the end when `slow` is halfway.
    }
    return slow;
}
