#include <netlore/link/detail/scorer.hpp>

#include <memory>
#include <mutex>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL std::unique_ptr<row_scanner> row_engine::borrow_scanner(run_options run) const {
    std::unique_ptr<row_scanner> scanner;
    if (const std::scoped_lock lock(idle_mutex_); !idle_.empty()) {
        scanner = std::move(idle_.back());
        idle_.pop_back();
    }
    if (!scanner) { scanner = make_scanner(); }
    scanner->run_with(std::move(run));
    return scanner;
}

NETLORE_KERNEL void row_engine::give_back(std::unique_ptr<row_scanner> scanner) const {
    const std::scoped_lock lock(idle_mutex_);
    idle_.push_back(std::move(scanner));
}

} // namespace netlore::detail
