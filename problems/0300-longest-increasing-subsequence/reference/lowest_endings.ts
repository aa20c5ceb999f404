function lengthOfLIS(nums: number[]): number {
    // endings[i] is the lowest value that ends an increasing subsequence of length i + 1.
    const endings: number[] = [];
    for (const number of nums) {
        let low = 0,
            high = endings.length;
        while (low < high) {
            const middle = (low + high) >> 1;
            if (endings[middle] < number) low = middle + 1;
            else high = middle;
        }
        // Writing one place past the end appends.
        endings[low] = number;
    }
    return endings.length;
}
