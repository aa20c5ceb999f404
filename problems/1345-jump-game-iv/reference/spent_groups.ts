function minJumps(arr: number[]): number {
    const groups = new Map<number, number[]>();
    arr.forEach((value, i) => {
        if (!groups.has(value)) groups.set(value, []);
        groups.get(value)!.push(i);
    });

    const jumps = new Array<number>(arr.length).fill(-1);
    jumps[0] = 0;
    const queue = [0];
    // The loop also reaches what is pushed while it runs.
    for (const at of queue) {
        const alike = groups.get(arr[at]) ?? [];
        groups.delete(arr[at]); // The group is never scanned again.
        for (const to of [...alike, at - 1, at + 1]) {
            if (to < 0 || to >= arr.length || jumps[to] >= 0) continue;
            jumps[to] = jumps[at] + 1;
            queue.push(to);
        }
    }
    return jumps[arr.length - 1];
}
