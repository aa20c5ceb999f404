function cancelPairs(nums: number[]): number[] {
    const stack: number[] = [];
    for (const value of nums) {
        if (stack.at(-1) === value) {
            stack.pop(); // It finishes the most recent item.
        } else {
            stack.push(value); // It must wait.
        }
    }
    return stack;
}
