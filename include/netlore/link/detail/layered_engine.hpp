#pragma once

#include <netlore/link/detail/scorer.hpp>

#include <forward_list>
#include <memory>
#include <mutex>

namespace netlore::detail {

/// For a scorer that wraps each engine of another scorer in one of its own.
class layered_engines {
public:
    /// The wrapper of `inner`. The first call makes it with `make()`, which returns it from `new`.
    template <class Make>
    [[nodiscard]] const row_engine& over(const row_engine& inner, Make make) const {
        const std::scoped_lock lock(mutex_);
        for (const auto& [wrapped, outer] : engines_) {
            if (wrapped == &inner) { return *outer; }
        }
        engines_.push_front({&inner, std::unique_ptr<const row_engine>(make())});
        return *engines_.front().outer;
    }

private:
    struct layer {
        const row_engine* inner;
        std::unique_ptr<const row_engine> outer;
    };

    mutable std::mutex mutex_;
    mutable std::forward_list<layer> engines_;
};

} // namespace netlore::detail
