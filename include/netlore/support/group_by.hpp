#pragma once

#include <netlore/support/memory.hpp>
#include <netlore/support/parallel_for.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace netlore::detail {

/// A stable, parallel counting sort. Calls `place(item, position)` for every item so that the
/// items of key k fill the positions from `offsets[k]` to `offsets[k + 1]`, and returns `offsets`.
template <class KeyOf, class Place>
buffer<std::uint64_t> group_by(std::size_t items, std::size_t keys, const run_options& run,
                               KeyOf key_of, Place place) {
    // Each part needs a counter a key, which only pays when it has more items than that.
    const std::size_t parts =
        std::clamp<std::size_t>(items / std::max(keys, light_grain), 1, thread_count(run));
    std::vector<large_vector<std::uint64_t>> cursors(parts);
    const auto for_each_item = [&](auto visit) {
        parallel_for({.count = parts}, run, [&](std::size_t part) {
            cursors[part].resize(keys);
            std::uint64_t* const cursor = cursors[part].data();
            const std::size_t last = items * (part + 1) / parts;
            for (std::size_t item = items * part / parts; item < last; ++item) {
                visit(item, cursor[key_of(item)]++);
            }
        });
    };

    for_each_item([](std::size_t, std::uint64_t) {});
    buffer<std::uint64_t> offsets(keys + 1);
    std::uint64_t position = 0;
    for (std::size_t key = 0; key < keys; ++key) {
        offsets[key] = position;
        for (auto& cursor : cursors) { position += std::exchange(cursor[key], position); }
    }
    offsets[keys] = position;
    for_each_item(place);
    return offsets;
}

} // namespace netlore::detail
