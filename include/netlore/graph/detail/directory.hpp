#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/ids.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <boost/container_hash/hash.hpp>

#include <algorithm>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace netlore::detail {

template <class T>
concept std_hashable = requires(const T& value) { std::hash<T>{}(value); };

template <class T>
concept hashable = std_hashable<T> || std::ranges::range<T> || requires(const T& value) {
    hash_value(value);
} || requires(const T& value) { boost::hash_value(value); };

template <class Vertex>
using vertex_hash =
    std::conditional_t<std_hashable<Vertex>, std::hash<Vertex>,
                       std::conditional_t<hashable<Vertex>, boost::hash<Vertex>,
                                          std::function<std::size_t(const Vertex&)>>>;

template <class Vertex> std::string describe(const Vertex& v) {
    if constexpr (std::integral<Vertex>) {
        return sentence("vertex ", +v);
    } else if constexpr (std::convertible_to<Vertex, std::string_view>) {
        return sentence("vertex ", v);
    } else {
        return "a given vertex";
    }
}

template <class Vertex> [[noreturn]] void reject_unknown(const Vertex& v) {
    fail<unknown_vertex>(describe(v), " is not in the graph");
}

/// The way between the user's descriptors and dense ids.
template <descriptor Vertex> class directory {
public:
    explicit directory(std::vector<Vertex> vertices, vertex_hash<Vertex> hash = {})
        : vertices_(std::move(vertices)), hash_(std::move(hash)) {
        check_vertex_count(size());
        if (!fill_table()) {
            hashed_.emplace(size(), hash_);
            for (const Vertex& v : vertices_) { hashed_->insert(v); }
            if (hashed_->size() != size()) { reject_repeat(); }
        }
    }

    [[nodiscard]] std::size_t size() const { return vertices_.size(); }
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
    [[nodiscard]] const Vertex& vertex(vertex_id id) const { return vertices_[index_of(id)]; }

    /// A directory of some of these vertices.
    [[nodiscard]] std::shared_ptr<const directory> over(std::vector<Vertex> some) const {
        return std::make_shared<const directory>(std::move(some), hash_);
    }

    [[nodiscard]] std::optional<vertex_id> find(const Vertex& v) const {
        if (hashed_) {
            const auto number = hashed_->find(v);
            return number ? std::optional(id_at(*number)) : std::nullopt;
        }
        if constexpr (std::integral<Vertex>) {
            const auto value = static_cast<std::size_t>(v);
            if (table_.empty() && value < size()) { return id_at(value); }
            if (value < table_.size() && table_[value] != no_vertex) { return table_[value]; }
        }
        return std::nullopt;
    }

    [[nodiscard]] vertex_id id(const Vertex& v) const {
        const auto found = find(v);
        if (!found) { reject_unknown(v); }
        return *found;
    }

private:
    [[noreturn]] static void reject_repeat() { fail("the graph lists a vertex twice"); }

    /// Small integers are looked up in a table, and 0, 1, 2, ... need not even that.
    bool fill_table() {
        if constexpr (std::integral<Vertex>) {
            std::size_t largest = 0;
            bool counts_up = true;
            for (std::size_t i = 0; i < size(); ++i) {
                largest = std::max(largest, static_cast<std::size_t>(vertices_[i]));
                counts_up = counts_up && static_cast<std::size_t>(vertices_[i]) == i;
            }
            if (counts_up) { return true; }
            if (largest / 16 > size()) { return false; }
            table_.assign(largest + 1, no_vertex);
            for (std::size_t i = 0; i < size(); ++i) {
                vertex_id& entry = table_[static_cast<std::size_t>(vertices_[i])];
                if (std::exchange(entry, id_at(i)) != no_vertex) { reject_repeat(); }
            }
        }
        return std::integral<Vertex>;
    }

    std::vector<Vertex> vertices_;
    vertex_hash<Vertex> hash_;
    std::vector<vertex_id> table_;
    std::optional<numbering<Vertex, vertex_hash<Vertex>>> hashed_;
};

} // namespace netlore::detail
