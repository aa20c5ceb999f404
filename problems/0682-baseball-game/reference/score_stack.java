class Solution {
    public int calPoints(String[] operations) {
        int[] scores = new int[operations.length];
        int size = 0; // The array serves as a stack, whose top two are easy to read.
        for (String operation : operations) {
            if (operation.equals("C")) {
                size--;
                continue;
            }
            if (operation.equals("+")) {
                scores[size] = scores[size - 1] + scores[size - 2];
            } else if (operation.equals("D")) {
                scores[size] = 2 * scores[size - 1];
            } else {
                scores[size] = Integer.parseInt(operation);
            }
            size++;
        }
        return Arrays.stream(scores, 0, size).sum();
    }
}
