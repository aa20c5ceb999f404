function carPooling(trips: number[][], capacity: number): boolean {
    const changes = new Array<number>(1001).fill(0);
    for (const [passengers, start, end] of trips) {
        changes[start] += passengers;
        changes[end] -= passengers; // Their seats are free at `end` itself.
    }
    let onBoard = 0;
    for (const change of changes) {
        onBoard += change;
        if (onBoard > capacity) return false;
    }
    return true;
}
