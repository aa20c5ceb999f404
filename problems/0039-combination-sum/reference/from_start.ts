function combinationSum(candidates: number[], target: number): number[][] {
    const found: number[][] = [];
    const chosen: number[] = [];
    function extend(start: number, left: number): void {
        if (left === 0) {
            found.push([...chosen]);
            return;
        }
        for (let index = start; index < candidates.length; index++) {
            if (candidates[index] <= left) {
                chosen.push(candidates[index]);
                // Passing the same index lets this candidate be used again.
                extend(index, left - candidates[index]);
                chosen.pop();
            }
        }
    }
    extend(0, target);
    return found;
}
