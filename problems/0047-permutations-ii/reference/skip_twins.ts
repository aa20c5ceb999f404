function permuteUnique(nums: number[]): number[][] {
    nums.sort((a, b) => a - b);
    const used = nums.map(() => false);
    const path: number[] = [];
    const found: number[][] = [];
    function extend(): void {
        if (path.length === nums.length) found.push([...path]);
        for (let i = 0; i < nums.length; i++) {
            // Equal values are used from left to right.
            if (used[i] || (i > 0 && nums[i] === nums[i - 1] && !used[i - 1])) continue;
            used[i] = true;
            path.push(nums[i]);
            extend();
            path.pop();
            used[i] = false;
        }
    }
    extend();
    return found;
}
