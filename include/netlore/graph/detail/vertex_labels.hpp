#pragma once

// How the user's labels for vertices are stored, hashed and named in messages.

#include <netlore/graph/detail/graph_access.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <cmath>
#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace netlore::detail {

template <class T>
concept character = std::same_as<T, char> || std::same_as<T, wchar_t> || std::same_as<T, char8_t> ||
                    std::same_as<T, char16_t> || std::same_as<T, char32_t>;

template <class T>
concept integer_label = std::integral<T> && !character<T> && !std::same_as<T, bool> &&
                        sizeof(T) <= sizeof(std::uint64_t);

template <class Label> struct owning {
    using type = Label;
};

/// The type in which a network keeps a label. It owns any text, since it outlives the graph.
template <class Label> using stored_label = owning<std::decay_t<Label>>::type;

template <class Char>
    requires character<std::remove_const_t<Char>>
struct owning<Char*> {
    using type = std::basic_string<std::remove_const_t<Char>>;
};

template <class Char, class Traits> struct owning<std::basic_string_view<Char, Traits>> {
    using type = std::basic_string<Char, Traits>;
};

template <class First, class Second> struct owning<std::pair<First, Second>> {
    using type = std::pair<stored_label<First>, stored_label<Second>>;
};

template <class... Parts> struct owning<std::tuple<Parts...>> {
    using type = std::tuple<stored_label<Parts>...>;
};

/// Whether values of the two types can name the same vertices.
template <class A, class B>
concept same_labels =
    std::same_as<stored_label<A>, stored_label<B>> || (integer_label<A> && integer_label<B>);

template <class T>
concept std_hashable = requires(const T& value) { std::hash<T>{}(value); };

/// Boost's way to make a type hashable.
template <class T>
concept has_hash_value = requires(const T& value) { hash_value(value); };

template <class T> consteval bool can_hash() {
    if constexpr (std_hashable<T> || has_hash_value<T>) {
        return true;
    } else if constexpr (iterable<const T>) {
        return can_hash<item_of<T>>();
    } else if constexpr (field_count<T> > 0) {
        return []<std::size_t... Index>(std::index_sequence<Index...>) {
            return (can_hash<field_of<Index, T>>() && ...);
        }(std::make_index_sequence<field_count<T>>());
    } else {
        return false;
    }
}

/// A type with `std::hash` or `hash_value`, or a range or tuple of such types.
template <class T>
concept hashable = can_hash<T>();

/// Hashes what boost::hash would, whose header is slow to compile.
struct composite_hash {
    template <hashable T> static std::size_t operator()(const T& value) {
        std::size_t hash = 0;
        [[maybe_unused]] const auto add = [&hash](const auto& part) {
            hash = scramble(hash + golden_gamma + composite_hash{}(part));
        };
        if constexpr (std_hashable<T>) {
            hash = std::hash<T>{}(value);
        } else if constexpr (has_hash_value<T>) {
            hash = hash_value(value);
        } else if constexpr (iterable<const T>) {
            for (const auto& part : value) { add(part); }
        } else {
            [&]<std::size_t... Index>(std::index_sequence<Index...>) {
                (add(detail::field_at<Index>(value)), ...);
            }(std::make_index_sequence<field_count<T>>());
        }
        return hash;
    }
};

/// A string is hashed as a view, so that a view finds it. A descriptor that cannot be hashed goes
/// by the user's index map.
template <class Vertex>
using vertex_hash =
    std::conditional_t<std::same_as<Vertex, std::string>, std::hash<std::string_view>,
                       std::conditional_t<hashable<Vertex>, composite_hash,
                                          std::function<std::size_t(const Vertex&)>>>;

NETLORE_KERNEL std::string vertex_name(std::int64_t label);
NETLORE_KERNEL std::string vertex_name(std::uint64_t label);
NETLORE_KERNEL std::string vertex_name(std::string_view label);

template <class Vertex>
concept nameable = std::integral<Vertex> || std::convertible_to<Vertex, std::string_view>;

/// How a message refers to a vertex.
template <class Vertex> std::string describe(const Vertex& v) {
    if constexpr (std::signed_integral<Vertex>) {
        return vertex_name(static_cast<std::int64_t>(+v));
    } else if constexpr (std::integral<Vertex>) {
        return vertex_name(static_cast<std::uint64_t>(v));
    } else if constexpr (nameable<Vertex>) {
        return vertex_name(std::string_view(v));
    } else {
        return "a given vertex";
    }
}

NETLORE_KERNEL [[noreturn]] void reject_unknown_name(const std::string& name);
NETLORE_KERNEL [[noreturn]] void reject_unfit_label(const std::string& name);
NETLORE_KERNEL [[noreturn]] void reject_label(const char* what_it_is);

template <class Vertex> [[noreturn, gnu::noinline]] void reject_unknown(const Vertex& v) {
    reject_unknown_name(detail::describe(v));
}

/// `label` as a `Vertex`, which is not copied if it is one already. Throws if it cannot be one.
template <class Vertex, class Label> decltype(auto) as_label(const Label& label) {
    if constexpr (std::floating_point<Label>) {
        if (std::isnan(label)) { reject_label("NaN"); }
    }
    if constexpr (std::same_as<Vertex, Label>) {
        return label;
    } else if constexpr (integer_label<Vertex> && integer_label<Label>) {
        if (!std::in_range<Vertex>(label)) { reject_unfit_label(detail::describe(label)); }
        return static_cast<Vertex>(label);
    } else {
        if constexpr (std::is_pointer_v<Label>) {
            if (label == nullptr) { reject_label("a null pointer"); }
        }
        return Vertex(label);
    }
}

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/vertex_labels.ipp>
#endif
