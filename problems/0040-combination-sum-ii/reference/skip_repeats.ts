function combinationSum2(candidates: number[], target: number): number[][] {
    candidates.sort((a, b) => a - b);
    const found: number[][] = [];
    const chosen: number[] = [];
    function search(start: number, left: number): void {
        if (left === 0) found.push([...chosen]);
        for (let index = start; index < candidates.length && candidates[index] <= left; index++) {
            // A later copy of a value would only repeat the first copy's branch.
            if (index === start || candidates[index] !== candidates[index - 1]) {
                chosen.push(candidates[index]);
                search(index + 1, left - candidates[index]);
                chosen.pop();
            }
        }
    }
    search(0, target);
    return found;
}
