function maxSubArray(nums: number[]): number {
    let endingHere = 0,
        best = nums[0];
    for (const number of nums) {
        // A negative sum can only harm what follows, so start afresh.
        endingHere = Math.max(endingHere, 0) + number;
        best = Math.max(best, endingHere);
    }
    return best;
}
