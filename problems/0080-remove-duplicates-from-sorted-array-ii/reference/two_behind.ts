function removeDuplicates(nums: number[]): number {
    let kept = 0;
    for (const number of nums) {
        // Ask the kept part, since what lies behind the reader may have been overwritten.
        if (kept < 2 || number !== nums[kept - 2]) nums[kept++] = number;
    }
    return kept;
}
