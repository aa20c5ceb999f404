function oddEvenList(head: ListNode | null): ListNode | null {
    if (!head) return null;
    const firstEven = head.next;
    let odd = head,
        even = firstEven;
    // Each chain's next node is the one just after the other chain's tail.
    while (even && even.next) {
        odd.next = even.next;
        odd = odd.next;
        even.next = odd.next;
        even = even.next;
    }
    odd.next = firstEven;
    return head;
}
