class Solution {
    private ends: number[] = []; // Index i owns the w[i] tickets just below ends[i].

    constructor(w: number[]) {
        for (const weight of w) this.ends.push((this.ends.at(-1) ?? 0) + weight);
    }

    pickIndex(): number {
        let [low, high] = [0, this.ends.length - 1];
        const ticket = Math.floor(Math.random() * this.ends[high]);
        while (low < high) {
            const middle = (low + high) >> 1;
            if (this.ends[middle] > ticket) high = middle;
            else low = middle + 1;
        }
        return low;
    }
}
