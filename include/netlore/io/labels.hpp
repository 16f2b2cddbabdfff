#pragma once

#include <netlore/io/detail/label_forms.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore {

/// The labels of the vertices 0, 1, 2, ... of a file: whole numbers first, in ascending order, then
/// the others in order of appearance. Labels are bytes and are compared as such.
class label_table {
public:
    label_table() = default;

    /// `numbers` must be ascending.
    NETLORE_KERNEL label_table(std::vector<std::uint32_t> numbers, detail::name_numbering names);

    [[nodiscard]] std::size_t size() const { return numbers_.size() + names_.size(); }

    /// How many labels are whole numbers.
    [[nodiscard]] std::size_t numbers() const { return numbers_.size(); }

    /// The label of a vertex. Throws `unknown_vertex` if there is no such vertex.
    NETLORE_KERNEL std::string operator[](std::size_t vertex) const;

    /// The vertex with this label, if there is one.
    NETLORE_KERNEL [[nodiscard]] std::optional<std::size_t> find(std::string_view label) const;

    /// The vertex with this label. Throws `unknown_vertex` if there is none.
    NETLORE_KERNEL [[nodiscard]] std::size_t vertex(std::string_view label) const;

    /// The vertex with this label; a new label gets the next number.
    NETLORE_KERNEL std::size_t add(std::string_view label);

private:
    std::vector<std::uint32_t> numbers_;
    detail::name_numbering names_;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/labels.ipp>
#endif
