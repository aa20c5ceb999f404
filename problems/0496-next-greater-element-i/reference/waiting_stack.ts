function nextGreaterElement(nums1: number[], nums2: number[]): number[] {
    const greater = new Map<number, number>();
    const waiting: number[] = []; // These fall from the bottom to the top.
    for (const number of nums2) {
        while (waiting.length > 0 && waiting.at(-1)! < number) greater.set(waiting.pop()!, number);
        waiting.push(number);
    }
    return nums1.map((number) => greater.get(number) ?? -1);
}
