#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/ids.hpp>
#include <netlore/graph/detail/vertex_labels.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/numbering.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL [[noreturn]] void reject_repeated_vertex();

/// Finds the position of an integer in a list. The list 0, 1, 2, ... needs no memory, small
/// integers are looked up in a table, and others are hashed. One class serves every type of
/// integer.
class integer_index {
public:
    template <std::integral Integer, class Hash>
    integer_index(const std::vector<Integer>& list, const Hash& /*unused*/) {
        fill(list.data(), list.size(), [](const void* data, std::size_t position) {
            return key_of(static_cast<const Integer*>(data)[position]);
        });
    }

    /// `no_vertex` if the integer is not in the list.
    template <std::integral Integer> [[nodiscard]] vertex_id find(Integer value) const {
        const std::uint64_t key = key_of(value);
        if (key < identity_size_) { return id_at(key); }
        if (key < table_.size()) { return table_[key]; }
        return slots_.empty() ? no_vertex : slots_[slot_of(key)].id;
    }

private:
    struct slot {
        std::uint64_t key = 0;
        vertex_id id = no_vertex;
    };

    template <class Integer> static std::uint64_t key_of(Integer value) {
        return static_cast<std::uint64_t>(+value);
    }

    /// The slot that holds `key`, or else the vacant one where it belongs.
    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = scramble(key) & mask;
        while (slots_[at].id != no_vertex && slots_[at].key != key) { at = (at + 1) & mask; }
        return at;
    }

    NETLORE_KERNEL void fill(const void* list, std::size_t size,
                             std::uint64_t (*key_at)(const void*, std::size_t));

    std::size_t identity_size_ = 0; ///< the length of the list if that is 0, 1, 2, ...
    std::vector<vertex_id> table_;
    large_vector<slot> slots_;
};

/// The same for descriptors of any other type.
template <class Vertex> class hashed_index {
public:
    hashed_index(const std::vector<Vertex>& list, const vertex_hash<Vertex>& hash)
        : numbers_(list.size(), hash) {
        check_vertex_count(list.size());
        for (const Vertex& v : list) { numbers_.insert(v); }
        if (numbers_.size() != list.size()) { reject_repeated_vertex(); }
    }

    [[nodiscard]] vertex_id find(const Vertex& v) const {
        return id_at(numbers_.find(v).value_or(max_vertices));
    }

private:
    numbering<Vertex, vertex_hash<Vertex>> numbers_;
};

/// Translates between the user's descriptors and dense ids.
template <descriptor Vertex> class directory {
public:
    explicit directory(std::vector<Vertex> vertices, vertex_hash<Vertex> hash = {})
        : vertices_(std::move(vertices)), hash_(std::move(hash)), index_(vertices_, hash_) {}

    [[nodiscard]] std::size_t size() const { return vertices_.size(); }
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
    [[nodiscard]] const Vertex& vertex(vertex_id id) const { return vertices_[index_of(id)]; }

    /// A directory of some of these vertices.
    [[nodiscard]] std::shared_ptr<const directory> over(std::vector<Vertex> some) const {
        return std::make_shared<const directory>(std::move(some), hash_);
    }

    [[nodiscard]] std::optional<vertex_id> find(const Vertex& v) const {
        const vertex_id found = index_.find(v);
        return found == no_vertex ? std::nullopt : std::optional(found);
    }

    /// Throws `unknown_vertex` if `v` is not listed.
    [[nodiscard]] vertex_id id(const Vertex& v) const {
        const vertex_id found = index_.find(v);
        if (found == no_vertex) { reject_unknown(v); }
        return found;
    }

private:
    std::vector<Vertex> vertices_;
    vertex_hash<Vertex> hash_;
    std::conditional_t<integer_label<Vertex>, integer_index, hashed_index<Vertex>> index_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/directory.ipp>
#endif
