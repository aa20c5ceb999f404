class Solution {
public:
    vector<int> asteroidCollision(vector<int>& asteroids) {
        vector<int> survivors;
        for (int rock : asteroids) {
            bool isAlive = true;
            // Only a left-mover that follows a right-mover collides.
            while (isAlive && rock < 0 && !survivors.empty() && survivors.back() > 0) {
                int top = survivors.back();
                if (top <= -rock) survivors.pop_back();
                isAlive = top < -rock;
            }
            if (isAlive) survivors.push_back(rock);
        }
        return survivors;
    }
};
