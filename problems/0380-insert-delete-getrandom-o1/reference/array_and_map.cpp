class RandomizedSet {
    vector<int> values;
    unordered_map<int, int> places;
    mt19937 generator{random_device{}()};

public:
    bool insert(int val) {
        if (places.contains(val)) {
            return false;
        }
        places[val] = values.size();
        values.push_back(val);
        return true;
    }

    bool remove(int val) {
        if (!places.contains(val)) {
            return false;
        }
        // Fill the hole with the last value. Delete afterwards, in case that is val itself.
        int place = places[val], last = values.back();
        values[place] = last;
        places[last] = place;
        values.pop_back();
        places.erase(val);
        return true;
    }

    int getRandom() {
        return values[uniform_int_distribution<size_t>(0, values.size() - 1)(generator)];
    }
};
