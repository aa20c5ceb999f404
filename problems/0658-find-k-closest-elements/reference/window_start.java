class Solution {
    public List<Integer> findClosestElements(int[] arr, int k, int x) {
        int low = 0, high = arr.length - k;
        while (low < high) {
            int middle = (low + high) / 2;
            // Signed distances still show which way x lies when the two values are equal.
            if (x - arr[middle] > arr[middle + k] - x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        List<Integer> closest = new ArrayList<>();
        for (int i = low; i < low + k; i++) closest.add(arr[i]);
        return closest;
    }
}
