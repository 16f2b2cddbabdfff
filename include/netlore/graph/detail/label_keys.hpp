#pragma once

#include <netlore/graph/detail/vertex_labels.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Numbers labels in order of first appearance. The vertices are later sorted by these keys.
template <class Vertex> class label_keys {
public:
    template <class Label> std::uint64_t key_of(const Label& label) {
        if constexpr (std::same_as<Vertex, std::string>) {
            // Looked up as a view, so that only a new label is copied.
            return numbers_.insert(detail::as_label<std::string_view>(label));
        } else {
            return numbers_.insert(detail::as_label<Vertex>(label));
        }
    }

    std::vector<Vertex> labels_of(const std::vector<std::uint64_t>& /*all_keys*/) && {
        return std::move(numbers_).release_keys();
    }

private:
    numbering<Vertex, vertex_hash<Vertex>> numbers_;
};

/// Integers keep their own order.
template <integer_label Vertex> class label_keys<Vertex> {
public:
    template <class Label> static std::uint64_t key_of(Label label) {
        return static_cast<std::uint64_t>(+detail::as_label<Vertex>(label)) ^ sign_bit;
    }

    static std::vector<Vertex> labels_of(const std::vector<std::uint64_t>& all_keys) {
        std::vector<Vertex> labels(all_keys.size());
        for (std::size_t i = 0; i < labels.size(); ++i) {
            labels[i] = static_cast<Vertex>(all_keys[i] ^ sign_bit);
        }
        return labels;
    }

private:
    /// Flipping it puts negative numbers before the others.
    static constexpr std::uint64_t sign_bit = std::is_signed_v<Vertex> ? std::uint64_t{1} << 63 : 0;
};

} // namespace netlore::detail
