function connect(root: _Node | null): _Node | null {
    for (let leftmost = root; leftmost?.left; leftmost = leftmost.left) {
        // This level is linked already.
        for (let node: _Node | null = leftmost; node; node = node.next) {
            node.left!.next = node.right;
            node.right!.next = node.next?.left ?? null;
        }
    }
    return root;
}
