function removeElement(nums: number[], val: number): number {
    let kept = 0; // Also where the next element that stays belongs.
    for (const number of nums) {
        if (number !== val) nums[kept++] = number;
    }
    return kept;
}
