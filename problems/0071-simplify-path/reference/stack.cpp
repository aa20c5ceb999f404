class Solution {
public:
    string simplifyPath(string path) {
        vector<string> names;
        istringstream parts(path);
        for (string part; getline(parts, part, '/');) {
            if (part == "..") {
                // The root is its own parent.
                if (!names.empty()) names.pop_back();
            } else if (!part.empty() && part != ".") {
                names.push_back(part);
            }
        }
        string simple;
        for (const string& name : names) simple += "/" + name;
        return simple.empty() ? "/" : simple;
    }
};
