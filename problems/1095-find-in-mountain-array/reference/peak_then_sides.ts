function findInMountainArray(target: number, mountainArr: MountainArray): number {
    // The sign is 1 on the rising side, and -1 on the falling side.
    function search(low: number, high: number, sign: number): number {
        while (low <= high) {
            const middle = (low + high) >> 1;
            const gap = sign * (mountainArr.get(middle) - target);
            if (gap === 0) return middle;
            if (gap < 0) low = middle + 1;
            else high = middle - 1;
        }
        return -1;
    }
    const last = mountainArr.length() - 1;
    let [peak, end] = [0, last];
    while (peak < end) {
        const middle = (peak + end) >> 1;
        if (mountainArr.get(middle) < mountainArr.get(middle + 1)) peak = middle + 1;
        else end = middle;
    }
    const found = search(0, peak, 1);
    return found !== -1 ? found : search(peak + 1, last, -1);
}
