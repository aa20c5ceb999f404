function canVisitAllRooms(rooms: number[][]): boolean {
    const opened = new Set([0]);
    const stack = [0]; // Rooms that we can open, but have not searched.
    while (stack.length > 0) {
        for (const key of rooms[stack.pop()!]) {
            if (opened.has(key)) continue;
            opened.add(key);
            stack.push(key);
        }
    }
    return opened.size === rooms.length;
}
