function openLock(deadends: string[], target: string): number {
    const closed = new Set(deadends); // Dead ends, and settings that have been queued.
    if (closed.has("0000")) return -1;
    closed.add("0000");
    const queue: [string, number][] = [["0000", 0]];
    // The loop also reaches what is pushed while it runs.
    for (const [setting, moves] of queue) {
        if (setting === target) return moves;
        for (let wheel = 0; wheel < 4; wheel++) {
            // Nine notches up is one notch down.
            for (const turn of [1, 9]) {
                const digit = (Number(setting[wheel]) + turn) % 10;
                const turned = setting.slice(0, wheel) + digit + setting.slice(wheel + 1);
                if (closed.has(turned)) continue;
                closed.add(turned);
                queue.push([turned, moves + 1]);
            }
        }
    }
    return -1;
}
