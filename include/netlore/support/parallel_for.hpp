#pragma once

#include <netlore/support/error.hpp>
#include <netlore/support/run_options.hpp>

#include <algorithm>
#include <atomic>
#include <concepts>
#include <exception>
#include <functional>
#include <mutex>
#include <string_view>
#include <type_traits>
#include <vector>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace netlore {

/// `count` numbered items, handed to threads in slices of `grain`.
struct work {
    std::size_t count = 0;
    std::size_t grain = 1;
    std::string_view task = {}; ///< the name in progress reports; unnamed work reports nothing
};

/// The items from `first` up to, but without, `last`.
struct slice {
    std::size_t first = 0;
    std::size_t last = 0;
};

namespace detail {

inline constexpr int max_threads = 1024;

/// The grain for items that take a few nanoseconds each.
inline constexpr std::size_t light_grain = std::size_t{1} << 15;

inline std::size_t thread_count(const run_options& run) {
    if (run.threads < 0 || run.threads > max_threads) {
        fail("threads must lie between 0 and ", max_threads, ", not ", run.threads);
    }
#ifdef _OPENMP
    return static_cast<std::size_t>(run.threads > 0 ? run.threads : omp_get_max_threads());
#else
    return 1;
#endif
}

/// Merges partial results that are a vector of sums.
struct add_each {
    template <class Sums> void operator()(Sums& into, const Sums& from) const {
        for (std::size_t i = 0; i < from.size(); ++i) { into.data()[i] += from.data()[i]; }
    }
};

/// Adds up the vectors `sums_of(state)` that the threads have filled.
template <class State, class SumsOf = std::identity>
auto merged(std::vector<State> states, SumsOf sums_of = {}) {
    auto sums = std::move(std::invoke(sums_of, states.front()));
    for (std::size_t i = 1; i < states.size(); ++i) {
        add_each{}(sums, std::invoke(sums_of, states[i]));
    }
    return sums;
}

/// Hands the slices of one job to a team of threads. No template, so it is compiled only once.
class slice_queue {
public:
    /// One thread's end of the queue.
    class taker {
    public:
        taker(slice_queue& queue, bool is_caller) : queue_(&queue), is_caller_(is_caller) {}

        bool take(slice& items) {
            const auto& [count, grain, task] = queue_->job_;
            current_ = queue_->next_++;
            if (current_ >= queue_->slices_) { return false; }
            if (queue_->run_->stop.stop_requested()) { throw cancelled(); }
            if (is_caller_) { queue_->report(current_ * grain); }
            items = {current_ * grain, std::min(count, (current_ + 1) * grain)};
            return true;
        }

        [[nodiscard]] std::mutex& mutex() const { return queue_->mutex_; }

    private:
        friend slice_queue;
        slice_queue* queue_;
        bool is_caller_;
        std::size_t current_ = queue_->slices_;
    };

    slice_queue(const work& job, const run_options& run)
        : job_{job.count, std::max<std::size_t>(job.grain, 1), job.task}, run_(&run),
          slices_((job_.count + job_.grain - 1) / job_.grain) {}

    /// Calls `member(taker)` once on each thread of the team.
    template <class Member> void serve(const Member& member) {
        serve(&member,
              [](const void* erased, taker& mine) { (*static_cast<const Member*>(erased))(mine); });
    }

private:
    [[gnu::noinline]] void serve(const void* member, void (*call)(const void*, taker&)) {
        const auto join = [&](bool is_caller) {
            taker mine(*this, is_caller);
            try {
                call(member, mine);
            } catch (...) { record_failure(mine.current_); }
        };
        if (const std::size_t threads = std::min(thread_count(*run_), slices_); threads > 1) {
#ifdef _OPENMP
#pragma omp parallel num_threads(static_cast<int>(threads)) default(none) shared(join)
            join(omp_get_thread_num() == 0);
#endif
        } else {
            join(true);
        }
        if (failure_) { std::rethrow_exception(failure_); }
        report(job_.count);
    }

    void record_failure(std::size_t number) {
        next_ = slices_;
        const std::scoped_lock lock(mutex_);
        if (!failure_ || number < failed_slice_) {
            failure_ = std::current_exception();
            failed_slice_ = number;
        }
    }

    void report(std::size_t done) const {
        if (run_->on_progress && !job_.task.empty()) {
            run_->on_progress({job_.task, static_cast<std::int64_t>(done),
                               static_cast<std::int64_t>(job_.count)});
        }
    }

    work job_;
    const run_options* run_;
    std::size_t slices_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex mutex_;
    std::exception_ptr failure_;
    std::size_t failed_slice_ = 0;
};

} // namespace detail

/// Calls `body(state, slice)` for every slice, started in ascending order, where `state` is the
/// running thread's own result of `make_state()`. Returns the states, at least one, in no set
/// order, for the caller to merge. Work of one slice starts no thread. If slices throw, the
/// exception of the earliest reaches the caller.
template <std::invocable MakeState, class State = std::invoke_result_t<MakeState>,
          std::invocable<State&, slice> Body>
std::vector<State> parallel_for(const work& job, const run_options& run, MakeState make_state,
                                Body body) {
    std::vector<State> states;
    detail::slice_queue(job, run).serve([&](detail::slice_queue::taker& queue) {
        State state = make_state();
        for (slice items; queue.take(items);) { body(state, items); }
        const std::scoped_lock lock(queue.mutex());
        states.push_back(std::move(state));
    });
    return states;
}

/// Calls `body(item)` for every item.
template <std::invocable<std::size_t> Body>
void parallel_for(const work& job, const run_options& run, Body body) {
    detail::slice_queue(job, run).serve([&](detail::slice_queue::taker& queue) {
        for (slice items; queue.take(items);) {
            const auto [first, last] = items;
            for (std::size_t item = first; item < last; ++item) { body(item); }
        }
    });
}

namespace detail {

/// `parallel_for` with room to work in, which is made once a thread and then thrown away.
template <class MakeRoom, class Body>
void parallel_with(const work& job, const run_options& run, MakeRoom make_room, Body body) {
    slice_queue(job, run).serve([&](slice_queue::taker& queue) {
        auto room = make_room();
        for (slice items; queue.take(items);) { body(room, items); }
    });
}

} // namespace detail

} // namespace netlore
