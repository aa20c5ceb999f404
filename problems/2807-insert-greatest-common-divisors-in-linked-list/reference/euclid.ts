function insertGreatestCommonDivisors(head: ListNode | null): ListNode | null {
    const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
    let node = head;
    while (node?.next) {
        const after: ListNode = node.next;
        node.next = new ListNode(gcd(node.val, after.val), after);
        node = after; // Step over the new node.
    }
    return head;
}
