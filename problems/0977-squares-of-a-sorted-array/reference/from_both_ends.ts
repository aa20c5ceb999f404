function sortedSquares(nums: number[]): number[] {
    const squares = new Array<number>(nums.length);
    // The largest square is at one of the ends.
    for (let left = 0, right = nums.length - 1, place = right; place >= 0; place--) {
        const number = Math.abs(nums[left]) > Math.abs(nums[right]) ? nums[left++] : nums[right--];
        squares[place] = number * number;
    }
    return squares;
}
