// Reads and writes a solution's own types. Every template here is compiled at each save, so each
// uses as little of the library as it can.
#ifndef FLOODMARK_CODEC_HPP
#define FLOODMARK_CODEC_HPP

#include "common.hpp"
#include "wire.hpp"

namespace floodmark {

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

// The nodes of one class in a request. It owns the table, and the solution owns the nodes.
template <class Node>
struct Given {
    // The table of the request that is being prepared.
    static inline const Given* current = nullptr;

    std::size_t count = 0;
    Node** nodes = nullptr;
    int* values = nullptr;

    Given() = default;
    Given(const Given&) = delete;
    Given& operator=(const Given&) = delete;
    ~Given() {
        delete[] nodes;
        delete[] values;
    }

    // Reads the column of values.
    void make(Reader& from) {
        from.more();
        count = from.count();
        nodes = new Node*[count];
        values = new int[count];
        for (std::size_t row = 0; from.more(); ++row) {
            values[row] = static_cast<int>(from.integer());
            nodes[row] = make_node<Node>(values[row]);
        }
        current = this;
    }

    Node* read(Reader& from) const {
        const auto row = static_cast<i64>(from.integer());
        return row < 0 ? nullptr : nodes[row];
    }

    // Reads the column of one link, which is a pointer or a vector of them.
    template <class Member>
    void link(Reader& from, Member member) {
        from.more();
        for (std::size_t row = 0; from.more(); ++row) {
            if constexpr (requires { (nodes[row]->*member).size(); }) {
                while (from.more()) (nodes[row]->*member).push_back(read(from));
            } else {
                nodes[row]->*member = read(from);
            }
        }
    }

    // Writes the value that `result` had when it was given, as it must be one of these nodes.
    void write_own_value(const Node* result, Writer& out) const {
        if (result == nullptr) return out.put("null");
        for (std::size_t row = 0; row < count; ++row) {
            if (nodes[row] == result) return out.integer(values[row]);
        }
        Defect defect{};
        std::snprintf(defect.report, sizeof defect.report, "[\"outsider\",%lld]", static_cast<i64>(result->val));
        throw defect;
    }
};

template <class T>
void read(Reader& from, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        value = from.skip("true") || !from.skip("false");
    } else if constexpr (std::is_same_v<T, char>) {
        value = from.text().data[0];
    } else if constexpr (std::is_floating_point_v<T>) {
        value = from.real();
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = static_cast<T>(from.integer());
    } else if constexpr (std::is_same_v<T, std::string>) {
        const Text text = from.text();
        value.assign(text.data, text.size);
    } else if constexpr (std::is_pointer_v<T>) {
        value = Given<std::remove_pointer_t<T>>::current->read(from);
    } else if constexpr (requires { value.floodmark_read(from); }) {
        value.floodmark_read(from);
    } else {
        // With no spare capacity, the sanitizer sees a read past the end.
        T(from.count()).swap(value);
        for (std::size_t at = 0; from.more(); ++at) {
            if constexpr (std::is_same_v<typename T::value_type, bool>) {
                value[at] = from.skip("true") || !from.skip("false");
            } else {
                floodmark::read(from, value[at]);
            }
        }
    }
}

// These are compiled with the solution, so the sanitizer sees a node that was freed.
template <class Node>
i64 value_of(const void* node) {
    return static_cast<const Node*>(node)->val;
}

template <class Node>
const void* child_of(const void* node, [[maybe_unused]] int position) {
    const auto* typed = static_cast<const Node*>(node);
    if constexpr (Linked<Node*>) {
        return typed->next;
    } else {
        return position == 0 ? typed->left : typed->right;
    }
}

template <class T>
void write(const T& value, Writer& out) {
    if constexpr (std::is_same_v<T, bool>) {
        out.put(value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        out.text({&value, 1});
    } else if constexpr (std::is_floating_point_v<T>) {
        out.real(value);
    } else if constexpr (std::is_unsigned_v<T>) {
        out.natural(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        out.integer(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out.text({value.data(), value.size()});
    } else if constexpr (std::is_pointer_v<T>) {
        using Node = std::remove_pointer_t<T>;
        out.nodes(value, {Linked<T>, value_of<Node>, child_of<Node>});
    } else if constexpr (requires { value.floodmark_write(out); }) {
        value.floodmark_write(out);
    } else {
        out.put('[');
        for (std::size_t at = 0; at < value.size() && !out.is_full(); ++at) {
            floodmark::write<typename T::value_type>(value[at], out);
            out.put(',');
        }
        out.put(']');
    }
}

inline void write_sealed(const std::string& text, Writer& out) { out.sealed({text.data(), text.size()}); }

inline void read_sealed(Reader& from, std::string& value) {
    const Text text = from.sealed();
    value.assign(text.data, text.size);
}

}  // namespace floodmark

#endif
