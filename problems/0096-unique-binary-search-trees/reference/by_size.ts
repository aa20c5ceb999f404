function numTrees(n: number): number {
    const trees = new Array<number>(n + 1).fill(0);
    trees[0] = 1; // There is one empty tree.
    for (let size = 1; size <= n; size++) {
        for (let left = 0; left < size; left++) trees[size] += trees[left] * trees[size - 1 - left];
    }
    return trees[n];
}
