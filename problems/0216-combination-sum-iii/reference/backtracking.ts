function combinationSum3(k: number, n: number): number[][] {
    const found: number[][] = [];
    const chosen: number[] = [];
    function extend(first: number, needed: number): void {
        if (chosen.length === k) {
            if (needed === 0) found.push([...chosen]);
            return;
        }
        // A digit above the sum still needed can only overshoot.
        for (let digit = first; digit <= Math.min(needed, 9); digit++) {
            chosen.push(digit);
            extend(digit + 1, needed - digit);
            chosen.pop();
        }
    }
    extend(1, n);
    return found;
}
