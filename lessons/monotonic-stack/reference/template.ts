function nextGreater(nums: number[]): number[] {
    const answer: number[] = new Array(nums.length).fill(-1);
    const waiting: number[] = []; // Indices with no answer yet. Their values never rise.
    for (let i = 0; i < nums.length; i++) {
        while (waiting.length > 0 && nums[waiting.at(-1)!] < nums[i]) {
            answer[waiting.pop()!] = i;
        }
        waiting.push(i);
    }
    return answer;
}
