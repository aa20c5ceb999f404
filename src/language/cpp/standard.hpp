// Stands in for <bits/stdc++.h> and its extensions, where the library is not libstdc++.
#ifndef FLOODMARK_STANDARD_HPP
#define FLOODMARK_STANDARD_HPP

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

namespace std {

template <class T>
constexpr T floodmark_gcd(T m, T n) {
    while (n != 0) m = std::exchange(n, m % n);
    return m;
}

template <class T>
constexpr T floodmark_lg(T n) {
    return static_cast<T>(std::bit_width(static_cast<std::make_unsigned_t<T>>(n))) - 1;
}

}  // namespace std

// libc++ has a `__gcd` of its own, which refuses signed numbers.
#define __gcd floodmark_gcd
#define __lg floodmark_lg

#endif
