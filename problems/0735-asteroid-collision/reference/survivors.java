class Solution {
    public int[] asteroidCollision(int[] asteroids) {
        int[] survivors = new int[asteroids.length];
        int size = 0;
        for (int rock : asteroids) {
            boolean isAlive = true;
            // Only a left-mover that follows a right-mover collides.
            while (isAlive && rock < 0 && size > 0 && survivors[size - 1] > 0) {
                int top = survivors[size - 1];
                if (top <= -rock) size--;
                isAlive = top < -rock;
            }
            if (isAlive) survivors[size++] = rock;
        }
        return Arrays.copyOf(survivors, size);
    }
}
