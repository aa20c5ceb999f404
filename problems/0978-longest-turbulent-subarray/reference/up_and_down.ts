function maxTurbulenceSize(arr: number[]): number {
    // The longest runs that end here with a rise, and with a fall.
    let [up, down, longest] = [1, 1, 1];
    for (let i = 1; i < arr.length; i++) {
        [up, down] = [arr[i] > arr[i - 1] ? down + 1 : 1, arr[i] < arr[i - 1] ? up + 1 : 1];
        longest = Math.max(longest, up, down);
    }
    return longest;
}
