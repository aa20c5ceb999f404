class Solution {
    public int findInMountainArray(int target, MountainArray mountainArr) {
        int last = mountainArr.length() - 1, peak = 0;
        for (int end = last; peak < end;) {
            int middle = (peak + end) / 2;
            if (mountainArr.get(middle) < mountainArr.get(middle + 1))
                peak = middle + 1;
            else
                end = middle;
        }
        int found = search(mountainArr, target, 0, peak, 1);
        return found != -1 ? found : search(mountainArr, target, peak + 1, last, -1);
    }

    // The sign is 1 on the rising side, and -1 on the falling side.
    private int search(MountainArray array, int target, int low, int high, int sign) {
        while (low <= high) {
            int middle = (low + high) / 2, gap = sign * (array.get(middle) - target);
            if (gap == 0) return middle;
            if (gap < 0)
                low = middle + 1;
            else
                high = middle - 1;
        }
        return -1;
    }
}
