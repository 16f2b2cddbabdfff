#pragma once

#include <netlore/graph/detail/directory.hpp>
#include <netlore/io/detail/listing.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// Until a file has been read to its end, a vertex goes by a key: an id that is a plain number is
/// its own key, and the key of any other is its number among the names plus this.
inline constexpr std::size_t first_name_key = std::size_t{1} << 31;

/// Gathers the vertices and edges of every format by their keys, and numbers the vertices. This and
/// its users are templates so that a program that reads no file does not pay for compiling them.
template <std::same_as<listing> Listing = listing> class collector {
public:
    Listing found;

    /// Vertices that count even if no edge names them.
    std::vector<vertex_id> declared;

    explicit collector(const read_options& options) : run_(run_options_of(options)) {
        found.edges.weighted = options.weighted;
    }

    vertex_id name_key(std::string_view name) {
        const std::size_t number = names_.insert(name);
        check_vertex_count(names_.size());
        return id_at(first_name_key + number);
    }

    vertex_id key(std::string_view id) {
        const auto number = plain_number(id);
        return number ? id_at(*number) : name_key(id);
    }

    /// Turns all keys into dense ids, and labels each vertex with its id in the file.
    void number_vertices() {
        std::vector<std::uint32_t> numbers = distinct_numbers();
        if (names_.size() > 0 || (!numbers.empty() && numbers.back() >= numbers.size())) {
            const directory by_number(numbers);
            const auto id_of = [&](vertex_id key) {
                return index_of(key) < first_name_key
                           ? by_number.id(static_cast<std::uint32_t>(key))
                           : id_at(index_of(key) - first_name_key + numbers.size());
            };
            auto& ends = found.edges.ends;
            parallel_for({.count = ends.size(), .grain = light_grain}, run_,
                         [&](std::size_t i) { ends[i] = {id_of(ends[i].u), id_of(ends[i].v)}; });
            for (vertex_id& v : declared) { v = id_of(v); }
        }
        found.labels = label_table(std::move(numbers), std::move(names_));
    }

private:
    template <class Visit> void for_each_number(Visit visit) const {
        const auto visit_key = [&](vertex_id key) {
            if (index_of(key) < first_name_key) { visit(static_cast<std::uint32_t>(key)); }
        };
        for (const auto& [u, v] : found.edges.ends) {
            visit_key(u);
            visit_key(v);
        }
        for (const vertex_id v : declared) { visit_key(v); }
    }

    /// Ascending. Memory follows the number of mentions, never the size of the numbers.
    [[nodiscard]] std::vector<std::uint32_t> distinct_numbers() const {
        std::uint32_t largest = 0;
        for_each_number([&](std::uint32_t number) { largest = std::max(largest, number); });
        std::vector<std::uint32_t> numbers;
        if (largest / 16 > found.edges.ends.size() + declared.size()) {
            numbering<std::uint32_t> seen;
            for_each_number([&](std::uint32_t number) { seen.insert(number); });
            numbers = seen.keys();
            std::ranges::sort(numbers);
            return numbers;
        }
        std::vector<std::uint8_t> seen(std::size_t{largest} + 1);
        for_each_number([flags = seen.data()](std::uint32_t number) { flags[number] = 1; });
        for (std::uint32_t number = 0; number <= largest; ++number) {
            if (seen[number] != 0) { numbers.push_back(number); }
        }
        return numbers;
    }

    run_options run_;
    name_numbering names_;
};

} // namespace netlore::detail
