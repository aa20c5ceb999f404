function cloneGraph(node: _Node | null): _Node | null {
    const copies = new Map<_Node, _Node>();
    function clone(old: _Node): _Node {
        const known = copies.get(old);
        if (known) return known;
        const copy = new _Node(old.val);
        copies.set(old, copy); // First, since a cycle may lead back here.
        copy.neighbors = old.neighbors.map(clone);
        return copy;
    }
    return node ? clone(node) : null;
}
