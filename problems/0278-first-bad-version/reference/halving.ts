var solution = function (isBadVersion: (version: number) => boolean) {
    return function (n: number): number {
        let low = 1;
        let high = n;
        while (low < high) {
            const middle = Math.floor((low + high) / 2);
            if (isBadVersion(middle)) {
                high = middle; // It may be the first.
            } else {
                low = middle + 1;
            }
        }
        return low;
    };
};
