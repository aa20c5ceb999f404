function splitArray(nums: number[], k: number): number {
    function pieces(limit: number): number {
        let [count, total] = [1, 0];
        for (const value of nums) {
            if (total + value > limit) {
                count++; // Cut only when you must.
                total = 0;
            }
            total += value;
        }
        return count;
    }
    let [low, high] = [Math.max(...nums), nums.reduce((a, b) => a + b)];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (pieces(middle) <= k) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
