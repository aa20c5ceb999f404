// The judge provides:
// class NestedInteger { bool isInteger(); int getInteger(); vector<NestedInteger>& getList();
//                       NestedInteger(); NestedInteger(int); void setInteger(int); void add(const NestedInteger&); };
class NestedInteger {
public:
    NestedInteger() = default;
    NestedInteger(int value) : is_integer_(true), value_(value) {}
    bool isInteger() const { return is_integer_; }
    int getInteger() const { return value_; }
    std::vector<NestedInteger>& getList() { return items_; }
    const std::vector<NestedInteger>& getList() const { return items_; }
    void setInteger(int value) { *this = NestedInteger(value); }
    void add(const NestedInteger& item) { is_integer_ = false; items_.push_back(item); }

    void floodmark_read(floodmark::Reader& from) {
        is_integer_ = *from.at != '[';
        if (is_integer_) floodmark::read(from, value_); else floodmark::read(from, items_);
    }
    void floodmark_write(floodmark::Writer& out) const {
        if (is_integer_) floodmark::write(value_, out); else floodmark::write(items_, out);
    }

private:
    bool is_integer_ = false;
    int value_ = 0;
    std::vector<NestedInteger> items_;
};
