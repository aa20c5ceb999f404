function permute(nums: number[]): number[][] {
    const found: number[][] = [];
    const order: number[] = [];
    const used = nums.map(() => false);
    function extend(): void {
        if (order.length === nums.length) found.push([...order]);
        for (let index = 0; index < nums.length; index++) {
            if (!used[index]) {
                used[index] = true;
                order.push(nums[index]);
                extend();
                // Undo both changes, so that the number is free for a later position.
                order.pop();
                used[index] = false;
            }
        }
    }
    extend();
    return found;
}
