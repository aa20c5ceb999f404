function escapeIsland(length: number, start: number, pace: number, burn: number): number {
    let best = Infinity;
    for (let fetch = 1; fetch < length; fetch++) {
        // He must have walked here, and the cell to the west must be alight.
        const hasBrand = Math.max(Math.abs(start - fetch), (fetch - 1) * pace) + 1;
        if (hasBrand >= fetch * pace) continue;
        for (let stand = fetch; stand < length - 1; stand++) {
            const ashAt = hasBrand + (stand - fetch) + 1 + burn;
            // He may leave in the minute that his cell ignites.
            if (ashAt <= stand * pace) best = Math.min(best, ashAt);
        }
    }
    return best === Infinity ? -1 : best;
}
