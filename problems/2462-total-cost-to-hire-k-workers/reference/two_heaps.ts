function totalCost(costs: number[], k: number, candidates: number): number {
    const front = new PriorityQueue<number>((a, b) => a - b);
    const back = new PriorityQueue<number>((a, b) => a - b);
    // The workers from left to right are in neither heap.
    let left = 0;
    let right = costs.length - 1;
    let total = 0;
    for (let round = 0; round < k; round++) {
        while (left <= right && front.size() < candidates) front.enqueue(costs[left++]);
        while (left <= right && back.size() < candidates) back.enqueue(costs[right--]);
        // The front wins a tie.
        const fromFront = (front.front() ?? Infinity) <= (back.front() ?? Infinity);
        total += (fromFront ? front : back).dequeue()!;
    }
    return total;
}
