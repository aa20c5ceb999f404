function combine(n: number, k: number): number[][] {
    const found: number[][] = [];
    const chosen: number[] = [];
    function extend(first: number, needed: number): void {
        if (needed === 0) {
            found.push([...chosen]);
            return;
        }
        // A number above n - needed + 1 would leave too few after it.
        for (let number = first; number <= n - needed + 1; number++) {
            chosen.push(number);
            extend(number + 1, needed - 1);
            chosen.pop();
        }
    }
    extend(1, k);
    return found;
}
