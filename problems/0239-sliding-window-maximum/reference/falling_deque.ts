function maxSlidingWindow(nums: number[], k: number): number[] {
    const candidates = new Deque<number>(); // Indices, whose values fall from front to back.
    const maxima: number[] = [];
    for (let index = 0; index < nums.length; index++) {
        while (!candidates.isEmpty() && nums[candidates.back()!] <= nums[index]) {
            candidates.popBack();
        }
        candidates.pushBack(index);
        if (candidates.front() === index - k) candidates.popFront(); // It has just left the window.
        if (index >= k - 1) maxima.push(nums[candidates.front()!]);
    }
    return maxima;
}
