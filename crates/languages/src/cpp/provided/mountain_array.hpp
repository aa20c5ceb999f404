// The judge provides:
// class MountainArray { int get(int index); int length(); };
class MountainArray {
public:
    int get(int index) {
        if (++*calls_ > 100) throw std::runtime_error("get was called more than 100 times");
        return values_->at(index);
    }
    int length() { return static_cast<int>(values_->size()); }

    void floodmark_read(floodmark::Reader& from) { floodmark::read(from, *values_); }

private:
    // A copy is the same array, with the same count.
    std::shared_ptr<std::vector<int>> values_ = std::make_shared<std::vector<int>>();
    std::shared_ptr<int> calls_ = std::make_shared<int>();
};
