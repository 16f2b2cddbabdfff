#pragma once

#include <netlore/link/detail/scorer.hpp>

#include <map>
#include <mutex>

namespace netlore::detail {

/// For a scorer that lays an `Engine` of its own over each of another scorer's.
template <class Engine> class layered_engines {
public:
    template <class Layer>
    [[nodiscard]] const Engine& over(const row_engine& inner, const Layer& layer) const {
        const std::scoped_lock lock(mutex_);
        return engines_.try_emplace(&inner, layer, inner).first->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<const row_engine*, Engine> engines_;
};

} // namespace netlore::detail
