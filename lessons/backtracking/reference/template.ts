function sumsTo(total: number): number[][] {
    const found: number[][] = [];
    const path: number[] = [];
    function explore(start: number, left: number): void {
        if (left === 0) {
            found.push([...path]);
            return;
        }
        for (let number = start; number <= left; number++) {
            path.push(number); // Choose,
            explore(number + 1, left - number); // explore,
            path.pop(); // and undo.
        }
    }
    explore(1, total);
    return found;
}
