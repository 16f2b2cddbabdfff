#pragma once

#include <netlore/support/detail/memory.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// A parallel counting sort of items that come in `parts`. `visit_part(part, visit)` must call
/// `visit(key, item)` for each of the part's items, in the same order each time. Then
/// `place(item, position)` is called so that the items of key k fill the positions from
/// `offsets[k]` to `offsets[k + 1]`, in their order. Returns `offsets`.
template <class VisitPart, class Place>
buffer<std::uint64_t> group_parts(std::size_t parts, std::size_t keys, const run_options& run,
                                  VisitPart visit_part, Place place) {
    std::vector<large_vector<std::uint64_t>> cursors(parts);
    const auto for_each_item = [&](auto visit) {
        parallel_for({.count = parts}, run, [&](std::size_t part) {
            cursors[part].resize(keys);
            visit_part(part, [&, cursor = cursors[part].data()](std::size_t key, auto item) {
                visit(item, cursor[key]++);
            });
        });
    };

    for_each_item([](auto /*item*/, std::uint64_t) {});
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

/// The same for the items 0, 1, 2, ..., whose keys are `key_of(item)`.
template <class KeyOf, class Place>
buffer<std::uint64_t> group_by(std::size_t items, std::size_t keys, const run_options& run,
                               KeyOf key_of, Place place) {
    // Each part has a counter for every key, so a part should have more items than there are keys.
    const std::size_t parts =
        std::clamp<std::size_t>(items / std::max(keys, light_grain), 1, thread_count(run));
    const auto visit_part = [&](std::size_t part, auto visit) {
        const std::size_t last = items * (part + 1) / parts;
        for (std::size_t item = items * part / parts; item < last; ++item) {
            visit(key_of(item), item);
        }
    };
    return group_parts(parts, keys, run, visit_part, place);
}

/// A stable sort by small keys.
template <class Item, class KeyOf> void sort_keeping_order(std::span<Item> items, KeyOf key_of) {
    const std::vector<Item> before(items.begin(), items.end());
    std::size_t highest = 0;
    for (const Item& item : before) { highest = std::max<std::size_t>(highest, key_of(item)); }
    group_by(
        before.size(), highest + 1, on_this_thread(),
        [&](std::size_t i) -> std::size_t { return key_of(before[i]); },
        [&](std::size_t i, std::size_t position) { items[position] = before[i]; });
}

} // namespace netlore::detail
