function canCompleteCircuit(gas: number[], cost: number[]): number {
    let start = 0;
    let tank = 0;
    let total = 0;
    for (let station = 0; station < gas.length; station++) {
        const gain = gas[station] - cost[station];
        total += gain;
        tank += gain;
        if (tank < 0) {
            // No station from start to here can work.
            start = station + 1;
            tank = 0;
        }
    }
    return total >= 0 ? start : -1;
}
