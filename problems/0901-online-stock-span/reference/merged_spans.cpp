class StockSpanner {
    // Each entry is a price and its span. The prices fall from bottom to top.
    stack<pair<int, int>> peaks;

public:
    int next(int price) {
        int span = 1;
        while (!peaks.empty() && peaks.top().first <= price) {
            span += peaks.top().second;
            peaks.pop();
        }
        peaks.emplace(price, span);
        return span;
    }
};
