#pragma once

#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/error.hpp>
#include <netlore/support/run_options.hpp>
#include <netlore/support/work.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>

namespace netlore::detail {

/// How many threads a call may use. Throws `invalid_input` if the options ask for too many.
NETLORE_KERNEL std::size_t thread_count(const run_options& run);

/// Hands the slices of one job to a team of threads.
class slice_queue {
public:
    /// One thread's position in the queue.
    class cursor {
    public:
        cursor(slice_queue& queue, bool is_caller) : queue_(&queue), is_caller_(is_caller) {}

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

    /// Calls `member(cursor)` once on each thread of the team.
    template <class Member> void serve(const Member& member) {
        serve_erased(&member, [](const void* erased, cursor& mine) {
            (*static_cast<const Member*>(erased))(mine);
        });
    }

private:
    NETLORE_KERNEL void serve_erased(const void* member, void (*call)(const void*, cursor&));
    NETLORE_KERNEL void record_failure(std::size_t number);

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

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/support/detail/slice_queue.ipp>
#endif
