function getConcatenation(nums: number[]): number[] {
    const n = nums.length;
    const answer = new Array<number>(2 * n);
    for (let i = 0; i < n; i++) {
        answer[i] = answer[i + n] = nums[i]; // The second copy starts at n.
    }
    return answer;
}
