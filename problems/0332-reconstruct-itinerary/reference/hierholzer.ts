function findItinerary(tickets: string[][]): string[] {
    const departures = new Map<string, string[]>();
    for (const [origin, destination] of tickets) {
        if (!departures.has(origin)) departures.set(origin, []);
        departures.get(origin)!.push(destination);
    }
    // In falling order, so that pop() gives the smallest destination.
    for (const destinations of departures.values()) destinations.sort().reverse();
    const finished: string[] = [];
    function fly(airport: string): void {
        const destinations = departures.get(airport) ?? [];
        while (destinations.length > 0) fly(destinations.pop()!);
        finished.push(airport); // Stuck: this is the last stop that is not yet recorded.
    }
    fly("JFK");
    return finished.reverse();
}
