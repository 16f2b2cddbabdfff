#pragma once

#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/run.hpp>
#include <netlore/support/parallel_for.hpp>

#include <functional>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The grain for items that take a few nanoseconds each.
inline constexpr std::size_t light_grain = std::size_t{1} << 15;

/// Adds one vector of sums to another, entry by entry.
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

/// `parallel_for` with scratch space, which is made once for each thread and not returned.
template <class MakeScratch, class Body>
void parallel_with(const work& job, const run_options& run, MakeScratch make_scratch, Body body) {
    slice_queue(job, run).serve([&](slice_queue::cursor& queue) {
        auto scratch = make_scratch();
        for (slice items; queue.take(items);) { body(scratch, items); }
    });
}

} // namespace netlore::detail
