function findDifference(nums1: number[], nums2: number[]): number[][] {
    // A set drops the repeats, and makes each look-up quick.
    const first = new Set(nums1);
    const second = new Set(nums2);
    return [
        [...first].filter((value) => !second.has(value)),
        [...second].filter((value) => !first.has(value)),
    ];
}
