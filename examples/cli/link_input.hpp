#pragma once

#include "load.hpp"

#include <netlore/hetero/relation.hpp>
#include <netlore/io/pair_list.hpp>
#include <netlore/io/typed_network.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// The network that links are predicted on: one edge list, or typed files with --between.
class link_input {
public:
    link_input(const std::optional<std::string>& between, session& common);

    nl::labelled_network<> plain; ///< For typed files, labels look like `actor:Ada`.
    std::optional<nl::typed_network<>> typed;

    // These two throw unless the network is typed.
    [[nodiscard]] nl::relation<nl::type_names> relation() const;
    [[nodiscard]] std::vector<std::string> metapath(const std::string& text) const;

    /// A vertex's name in the results. It has no type, since the column says that.
    [[nodiscard]] std::string name(std::size_t vertex) const;
    [[nodiscard]] std::size_t vertex(const std::string& name) const;
    [[nodiscard]] bool can_be_source(std::size_t vertex) const;
    [[nodiscard]] nl::pair_list read_pairs(const std::string& path, const session& common) const;

private:
    [[nodiscard]] const nl::typed_network<>& typed_or_fail() const;

    std::vector<std::string> types_;
};

} // namespace cli
