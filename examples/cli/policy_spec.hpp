#pragma once

#include <netlore/support/error.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// A policy as the user wrote it: `name` or `name:key=value:key=value`.
class policy_spec {
public:
    /// Splits `a,b:x=1,y=2` into `a` and `b:x=1:y=2`.
    static std::vector<policy_spec> list(std::string_view text, std::uint64_t random_seed = 1);

    std::uint64_t seed = 1; ///< the seed for a policy that draws random numbers

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Stores the parameter `key` in `member` if the user gave it.
    void read(std::string_view key, double& member);
    void read(std::string_view key, std::int64_t& member);
    void read(std::string_view key, bool& member);
    void read(std::string_view key, std::optional<double>& member);

    /// Throws if the user gave a parameter that nothing has read.
    void check_all_read() const;

private:
    void add_parameter(const std::string& assignment);

    std::string name_;
    std::string text_;
    std::map<std::string, double, std::less<>> unread_;
    std::string known_; ///< the keys that were asked for, to list in an error
};

/// A parameter's name on the command line, and the member that it sets.
template <class Policy, class Value> struct parameter {
    parameter(std::string_view name, Value Policy::* target) : key(name), member(target) {}
    std::string_view key;
    Value Policy::* member;
};

/// A policy with the parameters that the user gave, and the defaults for the others.
template <class Policy, class... Values>
Policy configured(policy_spec& spec, parameter<Policy, Values>... parameters) {
    Policy policy;
    if constexpr (requires { policy.seed; }) { policy.seed = spec.seed; }
    (spec.read(parameters.key, policy.*parameters.member), ...);
    return policy;
}

/// The names of a catalogue's entries, for help and errors.
template <class Catalogue> std::string names_in(const Catalogue& entries) {
    std::string names;
    for (const auto& entry : entries) {
        names.append(names.empty() ? "" : ", ").append(entry.short_name);
        if (entry.name != entry.short_name) { names.append(" (").append(entry.name).append(")"); }
    }
    return names;
}

/// The entry that `spec` names, or null.
template <class Catalogue>
const auto* find_entry(const Catalogue& entries, const policy_spec& spec) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) {
        return entry.name == spec.name() || entry.short_name == spec.name();
    });
    return found == entries.end() ? nullptr : &*found;
}

/// The entry that `spec` names. If there is none, the error lists the choices.
template <class Catalogue>
const auto& require_entry(const Catalogue& entries, const policy_spec& spec,
                          std::string_view kind) {
    const auto* const found = find_entry(entries, spec);
    if (found == nullptr) {
        throw netlore::invalid_input("unknown " + std::string(kind) + " \"" + spec.name() +
                                     "\"; choose from " + names_in(entries));
    }
    return *found;
}

} // namespace cli
