function intersection(nums1: number[], nums2: number[]): number[] {
    const waiting = new Set(nums1);
    // A value is deleted as it is found, so it is reported only once.
    return nums2.filter((number) => waiting.delete(number));
}
