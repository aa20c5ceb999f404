function successfulPairs(spells: number[], potions: number[], success: number): number[] {
    potions.sort((a, b) => a - b);
    return spells.map((spell) => {
        // Find the first potion that works.
        let low = 0;
        let high = potions.length;
        while (low < high) {
            const middle = Math.floor((low + high) / 2);
            if (spell * potions[middle] < success) low = middle + 1;
            else high = middle;
        }
        return potions.length - low;
    });
}
