#pragma once

#include <memory>
#include <mutex>

namespace netlore::detail {

/// A value that the first thread to need it makes. If making it throws, the next one tries again.
template <class T> class lazy {
public:
    template <class Make> const T& get(Make make) const {
        const std::scoped_lock lock(mutex_);
        // Not make_unique, which would need T to be movable.
        if (!value_) { value_ = std::unique_ptr<const T>(new T(make())); }
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::unique_ptr<const T> value_;
};

} // namespace netlore::detail
