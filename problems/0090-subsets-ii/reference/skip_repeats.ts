function subsetsWithDup(nums: number[]): number[][] {
    nums.sort((a, b) => a - b);
    const found: number[][] = [];
    const chosen: number[] = [];
    function extend(start: number): void {
        found.push([...chosen]);
        for (let index = start; index < nums.length; index++) {
            // A later copy of a value would only repeat the first copy's branch.
            if (index === start || nums[index] !== nums[index - 1]) {
                chosen.push(nums[index]);
                extend(index + 1);
                chosen.pop();
            }
        }
    }
    extend(0);
    return found;
}
