function connect(root: _Node | null): _Node | null {
    let node = root;
    while (node) {
        const dummy = new _Node(); // The level below is built behind this node.
        let tail = dummy;
        for (; node; node = node.next) {
            for (const child of [node.left, node.right]) {
                if (!child) continue;
                tail.next = child;
                tail = child;
            }
        }
        node = dummy.next;
    }
    return root;
}
