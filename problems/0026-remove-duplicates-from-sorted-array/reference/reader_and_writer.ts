function removeDuplicates(nums: number[]): number {
    let kept = 1; // The first element always stays.
    for (let at = 1; at < nums.length; at++) {
        if (nums[at] !== nums[kept - 1]) nums[kept++] = nums[at];
    }
    return kept;
}
