function uniquePaths(m: number, n: number): number {
    const routes = new Array<number>(n).fill(1);
    for (let row = 1; row < m; row++) {
        // Each entry still holds the count from above, and its left neighbour is already new.
        for (let column = 1; column < n; column++) routes[column] += routes[column - 1];
    }
    return routes[n - 1];
}
