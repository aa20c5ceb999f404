function canJump(nums: number[]): boolean {
    let reach = 0; // Every position up to here can be reached.
    for (let position = 0; position < nums.length; position++) {
        if (position > reach) return false;
        reach = Math.max(reach, position + nums[position]);
    }
    return true;
}
