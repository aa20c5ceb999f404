function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
    // Searching the shorter array keeps the other cut inside its array.
    const [short, long] = nums1.length <= nums2.length ? [nums1, nums2] : [nums2, nums1];
    const total = short.length + long.length;
    const half = Math.floor(total / 2);
    let low = 0;
    let high = short.length;
    while (low < high) {
        const taken = Math.floor((low + high) / 2);
        if (short[taken] < long[half - taken - 1]) {
            low = taken + 1; // Too few come from short.
        } else {
            high = taken;
        }
    }

    const [i, j] = [low, half - low]; // The lower half has i of short and j of long.
    const below = Math.max(short[i - 1] ?? -Infinity, long[j - 1] ?? -Infinity);
    const above = Math.min(short[i] ?? Infinity, long[j] ?? Infinity);
    return total % 2 === 1 ? above : (below + above) / 2;
}
