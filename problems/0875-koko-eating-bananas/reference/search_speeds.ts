function minEatingSpeed(piles: number[], h: number): number {
    let low = 1;
    let high = Math.max(...piles);
    while (low < high) {
        const speed = Math.floor((low + high) / 2);
        let hours = 0;
        for (const pile of piles) hours += Math.ceil(pile / speed);
        if (hours <= h) {
            high = speed; // It works, but a slower one may too.
        } else {
            low = speed + 1;
        }
    }
    return low;
}
