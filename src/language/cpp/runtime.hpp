// The loop that answers the judge's requests. `docs/architecture.md` has the protocol.
#ifndef FLOODMARK_RUNTIME_HPP
#define FLOODMARK_RUNTIME_HPP

#include <pthread.h>

#include "codec.hpp"
#include "nodes.hpp"

#define FLOODMARK_COUNT_HEAP                                                      \
    void* operator new(std::size_t size) { return floodmark::counted_new(size); }        \
    void operator delete(void* block) noexcept { floodmark::counted_delete(block); }

namespace floodmark {

constexpr std::size_t kStackBytes = 256 << 20;
// The status with which a worker says that it could not start.
constexpr int kSetupFailure = 70;

// The field that a provided function knows. It is volatile so that no loop of calls is optimised away.
inline volatile int hidden = 0;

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

// A call whose arguments are decoded, so that running it is all that gets timed.
template <class Target>
struct Job {
    virtual void run(Target& target) = 0;
    virtual void answer(std::string& out) = 0;
    virtual const char* reply_word() const { return "ok "; }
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
        void answer(std::string& out) override { write(result, out); }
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
        void answer(std::string& out) override {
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

// Prepares a job. The number is the stage of a round trip.
using Entry = JobOn<Nothing> (*)(int, Reader&);

inline std::string answer(Entry entry, const std::string& request) {
    Reader head{request.c_str()};
    head.more();
    const int stage = head.number<int>();
    head.more();
    std::vector<JobOn<Nothing>> jobs(head.number<std::size_t>());
    head.more();
    for (auto& job : jobs) {
        Reader from = head;
        job = entry(stage, from);
    }
    Nothing nothing;
    const i64 before = heap_peak = heap;
    const auto start = std::chrono::steady_clock::now();
    for (auto& job : jobs) job->run(nothing);
    const std::chrono::nanoseconds nanos = std::chrono::steady_clock::now() - start;
    const i64 peak = heap_peak - before;
    std::string reply = jobs[0]->reply_word() + std::to_string(nanos.count()) + " " + std::to_string(peak) + " ";
    jobs[0]->answer(reply);
    return reply;
}

// libc++'s streams wait until their buffer is full, which a pipe may never make it. `fgets` does not.
inline bool read_line(std::FILE* from, std::string& line) {
    static std::array<char, 1 << 16> piece;
    line.clear();
    while (!line.ends_with('\n')) {
        if (std::fgets(piece.data(), piece.size(), from) == nullptr) return false;
        line += piece.data();
    }
    return true;
}

inline void send_line(std::FILE* to, const std::string& line) {
    std::fwrite(line.data(), 1, line.size(), to);
    std::fputc('\n', to);
    std::fflush(to);
}

inline void* answer_all(void* entry) {
    std::FILE* requests = std::fopen(std::getenv("FLOODMARK_REQUESTS"), "rb");
    std::FILE* replies = std::fopen(std::getenv("FLOODMARK_REPLIES"), "wb");
    if (requests == nullptr || replies == nullptr) std::exit(kSetupFailure);
    send_line(replies, "ready");
    for (std::string request; read_line(requests, request);) {
        std::string reply = "error ";
        try {
            reply = answer(*static_cast<Entry*>(entry), request);
        } catch (const Defect& defect) {
            reply = "defect " + defect.report;
        } catch (const std::bad_alloc&) {
            reply = "memory \"\"";
        } catch (const std::exception& error) {
            write_text(std::string("it threw an exception: ") + error.what(), reply);
        } catch (...) {
            write_text("it threw something that is not a std::exception", reply);
        }
        std::cout.flush();
        std::fflush(stdout);
        send_line(replies, reply);
    }
    std::fclose(requests);
    std::fclose(replies);
    return nullptr;
}

inline int serve(Entry entry) {
    // Prints must not sit in a buffer when a solution crashes.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    pthread_attr_t attributes;
    pthread_t thread{};
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kStackBytes);
    if (pthread_create(&thread, &attributes, answer_all, &entry) != 0) return kSetupFailure;
    return pthread_join(thread, nullptr) == 0 ? 0 : kSetupFailure;
}

}  // namespace floodmark

using namespace std;

#endif
