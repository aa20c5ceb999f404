function productExceptSelf(nums: number[]): number[] {
    const answer: number[] = [];
    let left = 1;
    for (const number of nums) {
        // Store the product before this number joins it.
        answer.push(left);
        left *= number;
    }
    let right = 1;
    for (let i = nums.length - 1; i >= 0; i--) {
        answer[i] *= right;
        right *= nums[i];
    }
    return answer;
}
