class Solution {
public:
    vector<string> restoreIpAddresses(string s) {
        vector<string> found;
        function<void(size_t, int, string)> extend = [&](size_t start, int parts, string address) {
            if (parts == 4) {
                if (start == s.size()) found.push_back(address.substr(1));
                return;
            }
            for (size_t size = 1; size <= 3 && start + size <= s.size(); size++) {
                string part = s.substr(start, size);
                if (stoi(part) > 255 || (size > 1 && part[0] == '0'))
                    break;  // Longer is no better.
                extend(start + size, parts + 1, address + "." + part);
            }
        };
        extend(0, 0, "");
        return found;
    }
};
