function findClosestElements(arr: number[], k: number, x: number): number[] {
    let [low, high] = [0, arr.length - k];
    while (low < high) {
        const middle = (low + high) >> 1;
        // Signed distances still show which way x lies when the two values are equal.
        if (x - arr[middle] > arr[middle + k] - x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return arr.slice(low, low + k);
}
