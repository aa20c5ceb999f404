// Reads the judge's compact JSON by type, and writes answers.
#ifndef FLOODMARK_CODEC_HPP
#define FLOODMARK_CODEC_HPP

#include <bits/stdc++.h>

namespace floodmark {

using i32 = int;
using i64 = long long;
using u32 = std::uint32_t;
using u64 = unsigned long long;
using f64 = double;

struct Nothing {};

// What is thrown out of an answer that cannot be written, with the report for the judge.
struct Defect {
    std::string report;
};

// Shared subtrees can spell out a tree of any size; the judge refuses an answer long before this.
constexpr std::size_t kMaxAnswerBytes = 10 << 20;
// Any cycle makes an answer this long, so shorter ones are spared the search for one.
constexpr std::size_t kLengthToSuspect = 1000;
constexpr int kDone = -1;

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

template <class Node>
auto children(Node* node) {
    using Link = std::pair<const char*, Node*>;
    if constexpr (Linked<Node*>) {
        return std::array{Link{"next", node->next}};
    } else {
        return std::array{Link{"left", node->left}, Link{"right", node->right}};
    }
}

// Branches may share a node. `depths` has those on the way here, and those that are done.
template <class Node>
void check_acyclic(Node* node, int depth, std::map<const void*, int>& depths) {
    depths[node] = depth;
    for (const auto& [link, child] : children(node)) {
        if (child == nullptr) continue;
        const auto seen = depths.find(child);
        if (seen == depths.end()) {
            check_acyclic(child, depth + 1, depths);
        } else if (seen->second != kDone) {
            std::array<char, 100> report{};
            std::snprintf(report.data(), report.size(), R"(["cycle","%s",%d,%lld,%d,%lld])", link, depth,
                          static_cast<i64>(node->val), seen->second, static_cast<i64>(child->val));
            throw Defect{report.data()};
        }
    }
    depths[node] = kDone;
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
        for (std::size_t next = 0; next < queue.size() && out.size() < kMaxAnswerBytes; ++next) {
            if (next == kLengthToSuspect) {
                std::map<const void*, int> depths;
                check_acyclic(value, 0, depths);
            }
            T node = queue[next];
            out += node == nullptr ? "null," : std::to_string(node->val) + ",";
            if (node == nullptr) continue;
            end = out.size();
            for (const auto& link : children(node)) queue.push_back(link.second);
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

// An encoder's string, in hexadecimal so that it survives the trip whatever it holds.
inline void write_sealed(const std::string& text, std::string& out) {
    constexpr std::string_view digits = "0123456789abcdef";
    out += '"';
    for (const unsigned char c : text) (out += digits[c / 16]) += digits[c % 16];
    out += '"';
}

inline std::string read_sealed(Reader& from) {
    const std::string digits = from.text();
    const auto value = [](char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; };
    std::string text;
    for (std::size_t at = 0; at + 1 < digits.size(); at += 2) {
        text += static_cast<char>(value(digits[at]) * 16 + value(digits[at + 1]));
    }
    return text;
}

}  // namespace floodmark

#endif
