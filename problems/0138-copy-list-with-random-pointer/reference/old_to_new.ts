function copyRandomList(head: _Node | null): _Node | null {
    const copies = new Map<_Node, _Node>();
    for (let node = head; node; node = node.next) copies.set(node, new _Node(node.val));
    // Every copy exists by now, so a link that leads forward is no trouble.
    for (const [old, copy] of copies) {
        copy.next = old.next && copies.get(old.next)!;
        copy.random = old.random && copies.get(old.random)!;
    }
    return head && copies.get(head)!;
}
