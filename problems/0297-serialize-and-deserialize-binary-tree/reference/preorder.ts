function serialize(root: TreeNode | null): string {
    const words: string[] = [];
    function write(node: TreeNode | null): void {
        if (!node) {
            words.push("#");
            return;
        }
        words.push(String(node.val));
        write(node.left);
        write(node.right);
    }
    write(root);
    return words.join(" ");
}

function deserialize(data: string): TreeNode | null {
    const words = data.split(" ");
    let next = 0; // All the calls share this position.
    function read(): TreeNode | null {
        const word = words[next++];
        if (word === "#") return null;
        const node = new TreeNode(Number(word));
        node.left = read();
        node.right = read();
        return node;
    }
    return read();
}
