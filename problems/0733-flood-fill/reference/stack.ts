const DIRECTIONS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
];

function floodFill(image: number[][], sr: number, sc: number, color: number): number[][] {
    const rows = image.length;
    const cols = image[0].length;
    const old = image[sr][sc];
    if (old === color) return image; // The paint could not mark a pixel as visited.
    image[sr][sc] = color;
    const stack = [[sr, sc]];
    while (stack.length > 0) {
        const [row, col] = stack.pop()!;
        for (const [dr, dc] of DIRECTIONS) {
            const r = row + dr;
            const c = col + dc;
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            if (image[r][c] !== old) continue;
            image[r][c] = color;
            stack.push([r, c]);
        }
    }
    return image;
}
