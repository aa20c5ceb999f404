function numBusesToDestination(routes: number[][], source: number, target: number): number {
    const busesAt = new Map<number, number[]>();
    routes.forEach((route, bus) => {
        for (const stop of route) {
            if (!busesAt.has(stop)) busesAt.set(stop, []);
            busesAt.get(stop)!.push(bus);
        }
    });

    const boarded = new Set<number>();
    const queue = [[source, 0]];
    // The loop also reaches what is pushed while it runs.
    for (const [stop, rides] of queue) {
        if (stop === target) return rides;
        for (const bus of busesAt.get(stop) ?? []) {
            if (boarded.has(bus)) continue;
            boarded.add(bus);
            for (const next of routes[bus]) queue.push([next, rides + 1]);
        }
        busesAt.delete(stop); // A second visit to this stop finds nothing.
    }
    return -1;
}
