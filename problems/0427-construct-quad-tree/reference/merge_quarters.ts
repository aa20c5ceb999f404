function construct(grid: number[][]): _Node | null {
    function build(top: number, left: number, size: number): _Node {
        if (size === 1) return new _Node(grid[top][left] === 1, true);
        const half = size / 2;
        const parts = [
            build(top, left, half),
            build(top, left + half, half),
            build(top + half, left, half),
            build(top + half, left + half, half),
        ];
        // One leaf can stand for the whole square.
        if (parts.every((part) => part.isLeaf && part.val === parts[0].val)) return parts[0];
        return new _Node(true, false, parts[0], parts[1], parts[2], parts[3]);
    }
    return build(0, 0, grid.length);
}
