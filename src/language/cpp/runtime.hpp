// The C++ runtime: the standard headers, the codec, and the loop that answers the judge's requests.
// `docs/architecture.md` has the protocol.
#ifndef FLOODMARK_HPP
#define FLOODMARK_HPP

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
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
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>
#endif
#include <pthread.h>

#define FLOODMARK_ListNode                                                 \
    struct ListNode {                                                      \
        int val;                                                           \
        ListNode* next;                                                    \
        ListNode(int x = 0, ListNode* n = nullptr) : val(x), next(n) {}    \
    };

#define FLOODMARK_TreeNode                                                                                \
    struct TreeNode {                                                                                     \
        int val;                                                                                          \
        TreeNode* left;                                                                                   \
        TreeNode* right;                                                                                  \
        TreeNode(int x = 0, TreeNode* l = nullptr, TreeNode* r = nullptr) : val(x), left(l), right(r) {}  \
    };

#define FLOODMARK_COUNT_HEAP                                                      \
    void* operator new(std::size_t size) { return floodmark::counted_new(size); }        \
    void operator delete(void* block) noexcept { floodmark::counted_delete(block); }

namespace floodmark {

using i32 = int;
using i64 = long long;
using u32 = std::uint32_t;
using u64 = unsigned long long;
using f64 = double;

struct Nothing {};

// A list or tree with a cycle has no end; the judge refuses an answer long before this.
constexpr std::size_t kMaxAnswerBytes = 40 << 20;
constexpr std::size_t kStackBytes = 256 << 20;

inline i64 heap = 0;
inline i64 heap_peak = 0;

// Each block carries its size in front of it.
inline void* counted_new(std::size_t size) {
    auto* block = static_cast<std::max_align_t*>(std::malloc(size + sizeof(std::max_align_t)));
    if (block == nullptr) throw std::bad_alloc();
    std::memcpy(block, &size, sizeof size);
    heap_peak = std::max(heap_peak, heap += static_cast<i64>(size));
    return block + 1;
}

inline void counted_delete(void* block) {
    if (block == nullptr) return;
    auto* start = static_cast<std::max_align_t*>(block) - 1;
    std::size_t size = 0;
    std::memcpy(&size, start, sizeof size);
    heap -= static_cast<i64>(size);
    std::free(start);
}

// Requests are compact JSON that the judge has already typed, so reading needs no checks.
struct Reader {
    const char* at;

    // Steps over the `[` or `,` before an element and returns true, or over the array's end and returns false.
    bool more() {
        const char mark = *at++;
        if (mark == '[' && *at == ']') return ++at, false;
        return mark != ']';
    }

    template <class T>
    T number() {
        char* end = nullptr;
        T value{};
        if constexpr (std::is_floating_point_v<T>) {
            value = std::strtod(at, &end);
        } else {
            value = static_cast<T>(std::strtoull(at, &end, 10));
        }
        at = end;
        return value;
    }

    bool skip(std::string_view word) {
        const bool found = *at == word[0];
        if (found) at += word.size();
        return found;
    }

    std::string text() {
        std::string out;
        for (++at; *at != '"'; ++at) {
            if (*at == '\\' && *++at == 'u') {
                out += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
                at += 4;
            } else {
                out += *at;
            }
        }
        ++at;
        return out;
    }
};

template <class T>
concept Linked = requires(T node) { node->next; } && !requires(T node) { node->left; };

template <class Node>
Node* make_node(int val) {
    if constexpr (std::is_constructible_v<Node, int>) {
        return new Node(val);
    } else {
        auto* node = new Node();
        node->val = val;
        return node;
    }
}

template <class T>
T read(Reader& from) {
    if constexpr (std::is_same_v<T, bool>) {
        return from.skip("true") || !from.skip("false");
    } else if constexpr (std::is_same_v<T, char>) {
        return from.text()[0];
    } else if constexpr (std::is_arithmetic_v<T>) {
        return from.number<T>();
    } else if constexpr (std::is_same_v<T, std::string>) {
        return from.text();
    } else if constexpr (std::is_pointer_v<T>) {
        std::vector<T> nodes;
        for (std::size_t position = 0; from.more(); ++position) {
            if (from.skip("null")) continue;
            T node = make_node<std::remove_pointer_t<T>>(from.number<int>());
            if constexpr (Linked<T>) {
                if (position > 0) nodes.back()->next = node;
            } else if (position > 0) {
                T parent = nodes[(position - 1) / 2];
                (position % 2 == 1 ? parent->left : parent->right) = node;
            }
            nodes.push_back(node);
        }
        return nodes.empty() ? nullptr : nodes[0];
    } else {
        T items;
        while (from.more()) items.push_back(read<typename T::value_type>(from));
        // With no spare capacity, the sanitizer sees a read past the end.
        return T(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    }
}

inline void write_text(std::string_view text, std::string& out) {
    out += '"';
    for (const unsigned char c : text) {
        std::array<char, 8> escape{static_cast<char>(c)};
        if (c < 0x20 || c == '"' || c == '\\') std::snprintf(escape.data(), escape.size(), "\\u%04x", c);
        out += escape.data();
    }
    out += '"';
}

template <class T>
void write(const T& value, std::string& out) {
    if constexpr (std::is_same_v<T, Nothing>) {
        out += "null";
    } else if constexpr (std::is_same_v<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        write_text({&value, 1}, out);
    } else if constexpr (std::is_floating_point_v<T>) {
        std::array<char, 40> digits{};
        std::snprintf(digits.data(), digits.size(), std::isfinite(value) ? "%.17e" : "\"%g\"", value);
        out += digits.data();
    } else if constexpr (std::is_arithmetic_v<T>) {
        out += std::to_string(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        write_text(value, out);
    } else if constexpr (std::is_pointer_v<T>) {
        out += '[';
        std::size_t end = out.size();
        std::vector<T> queue{value};
        for (std::size_t next = 0; next < queue.size() && out.size() < kMaxAnswerBytes / 4; ++next) {
            T node = queue[next];
            out += node == nullptr ? "null," : std::to_string(node->val) + ",";
            if (node == nullptr) continue;
            end = out.size();
            if constexpr (Linked<T>) {
                queue.push_back(node->next);
            } else {
                queue.push_back(node->left);
                queue.push_back(node->right);
            }
        }
        out.resize(end);
        out += ']';
    } else {
        out += '[';
        for (const typename T::value_type& item : value) {
            if (out.size() > kMaxAnswerBytes) break;
            write(item, out);
            out += ',';
        }
        out += ']';
    }
}

// A call whose arguments are decoded, so that running it is all that gets timed.
template <class Target>
struct Job {
    virtual void run(Target& target) = 0;
    virtual void answer(std::string& out) const = 0;
    virtual ~Job() = default;
};

template <class Target>
using JobOn = std::unique_ptr<Job<Target>>;

template <class... Arguments>
std::tuple<Arguments...> read_arguments(Reader& from) {
    // Braces make the reads happen from left to right.
    std::tuple<Arguments...> arguments{(from.more(), read<Arguments>(from))...};
    from.more();
    return arguments;
}

template <class Target, class Answer, class... Arguments, class Function>
JobOn<Target> call(Reader& from, Function function) {
    struct Call : Job<Target> {
        Function function;
        std::tuple<Arguments...> arguments;
        Answer result{};

        Call(Function f, Reader& r) : function(f), arguments(read_arguments<Arguments...>(r)) {}
        void run(Target& target) override {
            result = std::apply([&](Arguments&... each) -> Answer { return function(target, each...); }, arguments);
        }
        void answer(std::string& out) const override { write(result, out); }
    };
    return std::make_unique<Call>(function, from);
}

// A constructor and then method calls, which `method` prepares by name.
template <class Object, class... Arguments, class Make, class Method>
JobOn<Nothing> session(Reader& from, Make make, Method method) {
    struct Session : Job<Nothing> {
        Make make;
        std::tuple<Arguments...> arguments;
        std::vector<JobOn<Object>> calls;
        std::unique_ptr<Object> object;

        Session(Make m, Reader& r) : make(m), arguments(read_arguments<Arguments...>(r)) {}
        void run(Nothing& nothing) override {
            object.reset(std::apply([&](Arguments&... each) { return make(nothing, each...); }, arguments));
            for (auto& each : calls) each->run(*object);
        }
        void answer(std::string& out) const override {
            out += "[null";
            for (const auto& each : calls) each->answer(out += ',');
            out += ']';
        }
    };
    from.more();
    const auto names = read<std::vector<std::string>>(from);
    from.more();
    from.more();
    auto job = std::make_unique<Session>(make, from);
    for (std::size_t position = 1; position < names.size(); ++position) {
        from.more();
        job->calls.push_back(method(names[position], from));
    }
    return job;
}

template <class T>
std::vector<T> prefix(int k, std::vector<T>& items) {
    if (k < 0 || static_cast<std::size_t>(k) > items.size()) {
        throw std::out_of_range("it returned k = " + std::to_string(k) + ", but the array has " + std::to_string(items.size()) + " elements");
    }
    items.resize(static_cast<std::size_t>(k));
    return std::move(items);
}

using Entry = JobOn<Nothing> (*)(Reader&);

inline std::string answer(Entry entry, const std::string& request) {
    Reader head{request.c_str()};
    head.more();
    head.number<int>();
    head.more();
    std::vector<JobOn<Nothing>> jobs(head.number<std::size_t>());
    head.more();
    for (auto& job : jobs) {
        Reader from = head;
        job = entry(from);
    }
    Nothing nothing;
    const i64 before = heap_peak = heap;
    const auto start = std::chrono::steady_clock::now();
    for (auto& job : jobs) job->run(nothing);
    const std::chrono::nanoseconds nanos = std::chrono::steady_clock::now() - start;
    const i64 peak = heap_peak - before;
    std::string reply = "ok " + std::to_string(nanos.count()) + " " + std::to_string(peak) + " ";
    jobs[0]->answer(reply);
    return reply;
}

inline void* answer_all(void* entry) {
    std::ifstream requests(std::getenv("FLOODMARK_REQUESTS"), std::ios::binary);
    std::ofstream replies(std::getenv("FLOODMARK_REPLIES"), std::ios::binary);
    replies << "ready\n" << std::flush;
    for (std::string request; std::getline(requests, request);) {
        std::string reply = "error ";
        try {
            reply = answer(*static_cast<Entry*>(entry), request);
        } catch (const std::bad_alloc&) {
            reply = "memory \"\"";
        } catch (const std::exception& error) {
            write_text(std::string("it threw an exception: ") + error.what(), reply);
        } catch (...) {
            write_text("it threw something that is not a std::exception", reply);
        }
        std::cout.flush();
        std::fflush(stdout);
        replies << reply << '\n' << std::flush;
    }
    return nullptr;
}

inline int serve(Entry entry) {
    // Prints must not sit in a buffer when a solution crashes.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    pthread_attr_t attributes;
    pthread_t thread{};
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStackBytes);
    return pthread_create(&thread, &attributes, answer_all, &entry) != 0 || pthread_join(thread, nullptr) != 0 ? 70 : 0;
}

}  // namespace floodmark

using namespace std;

#endif
