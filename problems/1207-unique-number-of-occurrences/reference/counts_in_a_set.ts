function uniqueOccurrences(arr: number[]): boolean {
    const counts = new Map<number, number>();
    for (const value of arr) counts.set(value, (counts.get(value) ?? 0) + 1);
    // The set is smaller than the map if two values share a count.
    const seen = new Set(counts.values());
    return seen.size === counts.size;
}
