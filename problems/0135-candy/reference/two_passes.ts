function candy(ratings: number[]): number {
    const sweets = new Array<number>(ratings.length).fill(1);
    for (let at = 1; at < ratings.length; at++) {
        if (ratings[at] > ratings[at - 1]) sweets[at] = sweets[at - 1] + 1;
    }
    for (let at = ratings.length - 2; at >= 0; at--) {
        // Keep what the left side needs.
        if (ratings[at] > ratings[at + 1]) sweets[at] = Math.max(sweets[at], sweets[at + 1] + 1);
    }
    return sweets.reduce((total, count) => total + count, 0);
}
