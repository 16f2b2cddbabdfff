#pragma once

#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/memory.hpp>

#include <cstdint>
#include <span>

namespace netlore::detail {

/// A vertex of one of several samples that grow side by side.
struct sample_member {
    vertex_id vertex;
    std::uint32_t sample;
};

/// Not yet followed, so that the reads of many arcs can wait for memory together.
struct sample_arc {
    const vertex_id* source;
    std::uint32_t sample;
};

/// Arcs that can be listed on a condition without a branch, which would often be mispredicted.
class sample_arcs {
public:
    [[nodiscard]] std::span<const sample_arc> all() const { return {arcs_.data(), size_}; }
    void clear() { size_ = 0; }

    void add(sample_arc arc, bool wanted = true) {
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
