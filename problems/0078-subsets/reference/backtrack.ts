function subsets(nums: number[]): number[][] {
    const found: number[][] = [];
    const chosen: number[] = [];
    function extend(start: number): void {
        // Every state of the search is a subset. Copy it, since the array goes on changing.
        found.push([...chosen]);
        for (let index = start; index < nums.length; index++) {
            chosen.push(nums[index]);
            extend(index + 1);
            chosen.pop();
        }
    }
    extend(0);
    return found;
}
