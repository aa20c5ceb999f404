function missingNumber(nums: number[]): number {
    let missing = nums.length; // The one number of the range that is not an index.
    for (let index = 0; index < nums.length; index++) missing ^= index ^ nums[index];
    return missing;
}
