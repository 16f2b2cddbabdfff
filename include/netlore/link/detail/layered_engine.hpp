#pragma once

#include <netlore/link/detail/scorer.hpp>

#include <map>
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
        auto& outer = engines_[&inner];
        if (!outer) { outer.reset(make()); }
        return *outer;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<const row_engine*, std::unique_ptr<const row_engine>> engines_;
};

} // namespace netlore::detail
