const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function pacificAtlantic(heights: number[][]): number[][] {
    const rows = heights.length;
    const cols = heights[0].length;

    function drainsTo(coastRow: number, coastCol: number): boolean[][] {
        const reached = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
        const stack: number[][] = [];
        for (let row = 0; row < rows; row++) {
            for (let col = 0; col < cols; col++) {
                reached[row][col] = row === coastRow || col === coastCol;
                if (reached[row][col]) stack.push([row, col]);
            }
        }
        while (stack.length > 0) {
            const [row, col] = stack.pop()!;
            for (const [dr, dc] of DIRECTIONS) {
                const r = row + dr;
                const c = col + dc;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                // We go against the flow, so a step may not go down.
                if (reached[r][c] || heights[r][c] < heights[row][col]) continue;
                reached[r][c] = true;
                stack.push([r, c]);
            }
        }
        return reached;
    }

    const pacific = drainsTo(0, 0);
    const atlantic = drainsTo(rows - 1, cols - 1);
    const both: number[][] = [];
    for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) {
            if (pacific[row][col] && atlantic[row][col]) both.push([row, col]);
        }
    }
    return both;
}
