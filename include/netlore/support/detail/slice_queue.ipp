#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/slice_queue.hpp>

#ifdef _OPENMP
#include <omp.h>
#endif

namespace netlore::detail {

NETLORE_KERNEL std::size_t thread_count(const run_options& run) {
    constexpr int max_threads = 1024;
    if (run.threads < 0 || run.threads > max_threads) {
        fail("threads must lie between 0 and ", max_threads, ", not ", run.threads);
    }
#ifdef _OPENMP
    return static_cast<std::size_t>(run.threads > 0 ? run.threads : omp_get_max_threads());
#else
    return 1;
#endif
}

NETLORE_KERNEL [[gnu::noinline]] void
slice_queue::serve_erased(const void* member, void (*call)(const void*, cursor&)) {
    const auto join = [&](bool is_caller) {
        cursor mine(*this, is_caller);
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

NETLORE_KERNEL void slice_queue::record_failure(std::size_t number) {
    next_ = slices_;
    const std::scoped_lock lock(mutex_);
    if (!failure_ || number < failed_slice_) {
        failure_ = std::current_exception();
        failed_slice_ = number;
    }
}

} // namespace netlore::detail
