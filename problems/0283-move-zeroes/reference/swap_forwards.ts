function moveZeroes(nums: number[]): void {
    // The first `kept` numbers are final, and only zeros lie between them and `at`.
    let kept = 0;
    for (let at = 0; at < nums.length; at++) {
        if (nums[at] !== 0) {
            [nums[kept], nums[at]] = [nums[at], nums[kept]];
            kept++;
        }
    }
}
