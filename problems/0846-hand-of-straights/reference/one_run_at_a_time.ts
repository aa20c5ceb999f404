function isNStraightHand(hand: number[], groupSize: number): boolean {
    const left = new Map<number, number>();
    for (const card of hand) left.set(card, (left.get(card) ?? 0) + 1);
    hand.sort((a, b) => a - b);
    for (const first of hand) {
        if (left.get(first) === 0) continue;
        // It is the smallest unused card, so it must begin a run.
        for (let card = first; card < first + groupSize; card++) {
            const copies = left.get(card) ?? 0;
            if (copies === 0) return false;
            left.set(card, copies - 1);
        }
    }
    return true;
}
