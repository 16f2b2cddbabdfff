#pragma once

#include <netlore/graph/detail/ids.hpp>
#include <netlore/numeric/detail/lanes.hpp>

#include <cstdint>
#include <span>
#include <utility>

namespace netlore::detail {

/// A sparse accumulator for `Lanes` vectors at once: dense values, and a list of the entries in use
/// (the support), so that clearing takes time for those alone.
template <int Lanes, class Scalar = double> class sparse_block {
public:
    using value = lanes<Scalar, Lanes>;

    explicit sparse_block(std::size_t size) : values_(size), listed_(size), support_(size + 1) {}

    [[nodiscard]] std::span<const vertex_id> support() const {
        return std::span(support_).first(count_);
    }
    const value& operator[](vertex_id v) const { return values_[v]; }

    /// Only an entry of the support may be changed through this.
    value& operator[](vertex_id v) { return values_[v]; }

    void add(std::span<const vertex_id> targets, const value& each) {
        change(targets, [amount = each](value& entry) { entry += amount; });
    }

    void add_in_lane(std::span<const vertex_id> targets, std::ptrdiff_t lane, Scalar each) {
        change(targets, [=](value& entry) { entry[lane] += each; });
    }

    void operator+=(const sparse_block& other) {
        for (const vertex_id v : other.support()) { add({&v, 1}, other[v]); }
    }

    /// Sets every entry, and puts it in the support even if it is zero.
    template <class ValueAt> void assign(ValueAt value_at) {
        count_ = values_.size();
        for (const vertex_id v : id_range{.last = count_}) {
            values_[v] = value_at(v);
            listed_[v] = presence::listed;
            support_[index_of(v)] = v;
        }
    }

    void clear() {
        for (const vertex_id v : support()) {
            values_[v] = {};
            listed_[v] = presence::absent;
        }
        count_ = 0;
    }

private:
    enum class presence : std::uint8_t { absent, listed };

    template <class Change> void change(std::span<const vertex_id> targets, const Change& given) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): no store can alias a copy
        const Change apply = given;
        value* const values = values_.data();
        presence* const listed = listed_.data();
        vertex_id* end = support_.data() + count_;
        for (const vertex_id v : targets) {
            apply(values[index_of(v)]);
            *end = v;
            end += std::exchange(listed[index_of(v)], presence::listed) == presence::absent ? 1 : 0;
        }
        count_ = static_cast<std::size_t>(end - support_.data());
    }

    id_vector<value> values_;
    id_vector<presence> listed_;
    buffer<vertex_id> support_;
    std::size_t count_ = 0;
};

} // namespace netlore::detail
