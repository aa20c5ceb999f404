function carFleet(target: number, position: number[], speed: number[]): number {
    const cars = position.map((start, i) => [start, speed[i]]).sort((a, b) => a[0] - b[0]);
    // The arrival times of the fleets so far. They fall from bottom to top.
    const fleets: number[] = [];
    for (const [start, pace] of cars) {
        const arrival = (target - start) / pace;
        // A fleet behind that would arrive no later runs into this car.
        while (fleets.length > 0 && fleets[fleets.length - 1] <= arrival) fleets.pop();
        fleets.push(arrival);
    }
    return fleets.length;
}
