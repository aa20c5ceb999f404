function canTraverseAllPairs(nums: number[]): boolean {
    const parent = [...nums.keys()];
    function find(i: number): number {
        while (parent[i] !== i) {
            parent[i] = parent[parent[i]];
            i = parent[i];
        }
        return i;
    }
    let groups = nums.length;
    const first = new Map<number, number>(); // The first index that had each prime.
    nums.forEach((rest, i) => {
        for (let prime = 2; rest > 1; prime++) {
            if (prime * prime > rest) prime = rest; // What is left is a prime.
            if (rest % prime !== 0) continue;
            while (rest % prime === 0) rest /= prime;
            if (!first.has(prime)) first.set(prime, i);
            const [a, b] = [find(i), find(first.get(prime)!)];
            if (a !== b) groups--;
            parent[a] = b;
        }
    });
    return groups === 1;
}
