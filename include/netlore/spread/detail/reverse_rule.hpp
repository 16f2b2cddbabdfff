#pragma once

#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <cstdint>
#include <span>

namespace netlore::detail {

/// A vertex, and the number of the reverse sample that holds it.
struct sample_member {
    vertex_id vertex;
    std::uint32_t sample;
};

/// A live arc into a sample. It points to its source instead of holding it, so that the cache
/// misses of many arcs overlap when they are read later.
struct sample_arc {
    const vertex_id* source;
    std::uint32_t sample;
};

/// A list of arcs with a conditional append that has no branch, which would often be mispredicted.
class sample_arcs {
public:
    [[nodiscard]] std::span<const sample_arc> all() const { return {arcs_.data(), size_}; }
    void clear() { size_ = 0; }

    NETLORE_KERNEL void add(sample_arc arc, bool wanted = true) {
        if (size_ == arcs_.size()) { arcs_.resize((2 * size_) + 64); }
        arcs_[size_] = arc;
        size_ += wanted ? 1 : 0;
    }

private:
    buffer<sample_arc> arcs_;
    std::size_t size_ = 0;
};

/// A model's transmissions, seen from the receiving end.
class reverse_rule {
public:
    virtual ~reverse_rule() = default;

    /// Row v lists the vertices that may pass something to v.
    [[nodiscard]] virtual const topology& incoming() const = 0;

    /// Appends the arcs into each member that are live in its sample's world.
    virtual void append_live_arcs(std::span<const sample_member> members,
                                  std::span<const world> worlds, sample_arcs& arcs) const = 0;
};

} // namespace netlore::detail
