function guessNumber(n: number): number {
    let low = 1;
    let high = n;
    while (true) {
        const middle = Math.floor((low + high) / 2);
        const reply = guess(middle);
        if (reply === 0) return middle;
        if (reply > 0) {
            low = middle + 1; // The secret is higher.
        } else {
            high = middle - 1;
        }
    }
}
