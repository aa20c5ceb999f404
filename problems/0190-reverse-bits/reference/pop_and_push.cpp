class Solution {
public:
    int reverseBits(int n) {
        int result = 0;
        for (int place = 0; place < 32; place++) {  // The zeros in front count too.
            int bit = (static_cast<unsigned>(n) >> place) & 1;
            result = (result << 1) | bit;
        }
        return result;
    }
};
