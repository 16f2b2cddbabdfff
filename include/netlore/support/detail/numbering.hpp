#pragma once

#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/random.hpp>

#include <bit>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Numbers distinct keys 0, 1, 2, ... in order of arrival. It is an open-addressing table because
/// it is probed for every arc, and Boost has no flat hash table before 1.81.
template <class Key, class Hash = std::hash<Key>> class numbering {
public:
    explicit numbering(std::size_t expected = 0, Hash hash = {})
        : hash_(std::move(hash)), slots_(std::bit_ceil((2 * expected) + 8)) {
        keys_.reserve(expected);
    }

    [[nodiscard]] std::size_t size() const { return keys_.size(); }
    [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }
    [[nodiscard]] std::vector<Key> release_keys() && { return std::move(keys_); }

    template <class Probe> [[nodiscard]] std::optional<std::uint32_t> find(const Probe& key) const {
        const std::uint32_t number = slots_[position_of(key, tag_of(key))].number;
        return number == vacant ? std::nullopt : std::optional(number);
    }

    /// The key's number, which is the old `size()` if the key is new.
    template <class Probe> std::uint32_t insert(const Probe& key) {
        if (2 * size() >= slots_.size()) { grow(); }
        const std::uint32_t tag = tag_of(key);
        slot& place = slots_[position_of(key, tag)];
        if (place.number == vacant) {
            if (size() == vacant) { fail<too_large>("there are more than ", vacant, " items"); }
            keys_.emplace_back(key);
            place = {.tag = tag, .number = static_cast<std::uint32_t>(size() - 1)};
        }
        return place.number;
    }

private:
    static constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();

    struct slot {
        std::uint32_t tag = 0; ///< part of the hash, which spares most comparisons of keys
        std::uint32_t number = vacant;
    };

    template <class Probe> [[nodiscard]] std::uint32_t tag_of(const Probe& key) const {
        return static_cast<std::uint32_t>(scramble(hash_(key)));
    }

    template <class Probe>
    [[nodiscard]] std::size_t position_of(const Probe& key, std::uint32_t tag) const {
        const std::size_t mask = slots_.size() - 1;
        for (std::size_t position = tag & mask;; position = (position + 1) & mask) {
            const slot here = slots_[position];
            if (here.number == vacant || (here.tag == tag && keys_[here.number] == key)) {
                return position;
            }
        }
    }

    void grow() {
        for (const slot old : std::exchange(slots_, large_vector<slot>(2 * slots_.size()))) {
            if (old.number != vacant) { slots_[position_of(keys_[old.number], old.tag)] = old; }
        }
    }

    Hash hash_;
    large_vector<slot> slots_;
    std::vector<Key> keys_;
};

} // namespace netlore::detail
