function cycleStart(links: number[]): number {
    let [slow, fast] = [links[0], links[links[0]]];
    while (slow !== fast) {
        slow = links[slow];
        fast = links[links[fast]];
    }
    fast = 0; // At one speed, they now meet where the cycle starts.
    while (slow !== fast) {
        slow = links[slow];
        fast = links[fast];
    }
    return slow;
}
