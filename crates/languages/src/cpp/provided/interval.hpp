// The judge provides:
// struct Interval { int start; int end; Interval(int start, int end); };
class Interval {
public:
    int start = 0;
    int end = 0;

    Interval() = default;
    Interval(int first, int last) : start(first), end(last) {}

    void floodmark_read(floodmark::Reader& from) {
        std::vector<int> ends;
        floodmark::read(from, ends);
        *this = Interval(ends[0], ends[1]);
    }
    void floodmark_write(floodmark::Writer& out) const { floodmark::write(std::vector<int>{start, end}, out); }
};
