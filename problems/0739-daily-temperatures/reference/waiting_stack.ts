function dailyTemperatures(temperatures: number[]): number[] {
    const waits: number[] = new Array(temperatures.length).fill(0);
    // Indices of days with no warmer day yet. Their temperatures never rise.
    const waiting: number[] = [];
    for (let today = 0; today < temperatures.length; today++) {
        while (
            waiting.length > 0 &&
            temperatures[waiting[waiting.length - 1]] < temperatures[today]
        ) {
            const day = waiting.pop()!;
            waits[day] = today - day;
        }
        waiting.push(today);
    }
    return waits;
}
