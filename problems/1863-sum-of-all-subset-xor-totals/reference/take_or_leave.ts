function subsetXORSum(nums: number[]): number {
    // The sum over every choice from index i on, where the earlier choices give `xor`.
    function total(i: number, xor: number): number {
        if (i === nums.length) return xor;
        return total(i + 1, xor ^ nums[i]) + total(i + 1, xor);
    }
    return total(0, 0);
}
