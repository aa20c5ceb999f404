class BSTIterator {
    private stack: TreeNode[] = [];

    constructor(root: TreeNode | null) {
        this.pushLeft(root);
    }

    next(): number {
        const node = this.stack.pop()!;
        this.pushLeft(node.right); // Its right subtree comes before the rest of the stack.
        return node.val;
    }

    hasNext(): boolean {
        return this.stack.length > 0;
    }

    private pushLeft(node: TreeNode | null): void {
        for (; node; node = node.left) this.stack.push(node);
    }
}
