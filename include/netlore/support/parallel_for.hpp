#pragma once

#include <netlore/support/detail/slice_queue.hpp>
#include <netlore/support/run_options.hpp>
#include <netlore/support/work.hpp>

#include <concepts>
#include <mutex>
#include <type_traits>
#include <utility>
#include <vector>

namespace netlore {

/// Calls `body(state, slice)` for every slice, where `state` is the running thread's own result of
/// `make_state()`. Slices start in ascending order, and a job of one slice starts no thread.
/// Returns at least one state, in any order, for the caller to merge. If several slices throw, the
/// caller gets the exception of the earliest.
template <std::invocable MakeState, class State = std::invoke_result_t<MakeState>,
          std::invocable<State&, slice> Body>
std::vector<State> parallel_for(const work& job, const run_options& run, MakeState make_state,
                                Body body) {
    std::vector<State> states;
    detail::slice_queue(job, run).serve([&](detail::slice_queue::cursor& queue) {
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
    detail::slice_queue(job, run).serve([&](detail::slice_queue::cursor& queue) {
        for (slice items; queue.take(items);) {
            const auto [first, last] = items;
            for (std::size_t item = first; item < last; ++item) { body(item); }
        }
    });
}

} // namespace netlore
