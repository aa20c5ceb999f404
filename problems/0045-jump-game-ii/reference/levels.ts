function jump(nums: number[]): number {
    // The positions from first to last need exactly this many jumps.
    let first = 0;
    let last = 0;
    let jumps = 0;
    while (last < nums.length - 1) {
        let reach = 0;
        for (let at = first; at <= last; at++) reach = Math.max(reach, at + nums[at]);
        first = last + 1;
        last = reach;
        jumps++;
    }
    return jumps;
}
