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
    static std::vector<policy_spec> list(std::string_view text);

    std::uint64_t seed = 1; ///< for a policy that draws random numbers

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Stores the parameter `key` in `member` if the user gave it.
    void read(std::string_view key, double& member);
    void read(std::string_view key, std::int64_t& member);
    void read(std::string_view key, std::optional<double>& member);

    /// Refuses the parameters that nothing has read.
    void check_all_read() const;

private:
    void add_parameter(const std::string& assignment);

    std::string name_;
    std::string text_;
    std::map<std::string, double, std::less<>> unread_;
    std::string known_;
};

/// The names of a catalogue's entries, for help and errors.
template <class Catalogue> std::string names_in(const Catalogue& entries) {
    std::string names;
    for (const auto& entry : entries) {
        names.append(names.empty() ? "" : ", ").append(entry.short_name);
        if (entry.name != entry.short_name) { names.append(" (").append(entry.name).append(")"); }
    }
    return names;
}

template <class Catalogue>
const auto& find_entry(const Catalogue& entries, const policy_spec& spec, const std::string& kind) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) {
        return entry.name == spec.name() || entry.short_name == spec.name();
    });
    if (found == entries.end()) {
        throw netlore::invalid_input("unknown " + kind + " \"" + spec.name() + "\"; choose from " +
                                     names_in(entries));
    }
    return *found;
}

} // namespace cli
