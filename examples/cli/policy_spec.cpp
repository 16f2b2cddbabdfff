#include "policy_spec.hpp"

#include "../text/format.hpp"

#include <netlore/io/detail/text/text.hpp>

#include <charconv>
#include <cmath>
#include <system_error>

namespace cli {
namespace {

/// Removes the surrounding white space, and makes letters lower case and underscores hyphens.
std::string normalised(std::string_view word) {
    std::string result = netlore::detail::lower_case(word);
    constexpr std::string_view white_space = " \t\n\v\f\r";
    result.erase(result.find_last_not_of(white_space) + 1);
    result.erase(0, result.find_first_not_of(white_space));
    std::ranges::replace(result, '_', '-');
    return result;
}

std::optional<double> number_in(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) { word.remove_prefix(1); }
    double value = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (failure != std::errc{} || end != word.data() + word.size()) { return std::nullopt; }
    return value;
}

} // namespace

using netlore::invalid_input;

std::vector<policy_spec> policy_spec::list(std::string_view text, std::uint64_t random_seed) {
    std::vector<policy_spec> specs;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(",:", start), text.size());
        const std::string part = normalised(text.substr(start, end - start));
        start = end + 1;
        if (part.contains('=') && !specs.empty()) {
            specs.back().add_parameter(part);
        } else {
            policy_spec& spec = specs.emplace_back();
            spec.name_ = spec.text_ = part;
            spec.seed = random_seed;
        }
    }
    return specs;
}

void policy_spec::add_parameter(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    const auto value = number_in(std::string_view(assignment).substr(equals + 1));
    if (!value) {
        throw invalid_input(text::format("{}: \"{}\" does not give a number", name_, assignment));
    }
    if (!unread_.emplace(assignment.substr(0, equals), *value).second) {
        throw invalid_input(
            text::format("{}: {} is given twice", name_, assignment.substr(0, equals)));
    }
    text_ += ':' + assignment;
}

void policy_spec::read(std::string_view key, std::optional<double>& member) {
    known_.append(known_.empty() ? "" : ", ").append(key);
    if (const auto found = unread_.find(key); found != unread_.end()) {
        member = found->second;
        unread_.erase(found);
    }
}

void policy_spec::read(std::string_view key, double& member) {
    std::optional<double> given;
    read(key, given);
    member = given.value_or(member);
}

void policy_spec::read(std::string_view key, std::int64_t& member) {
    auto value = static_cast<double>(member);
    read(key, value);
    if (value != std::trunc(value) || std::abs(value) > 1e18) {
        throw invalid_input(
            text::format("{}: {} must be a whole number, not {}", name_, key, text::exact(value)));
    }
    member = static_cast<std::int64_t>(value);
}

void policy_spec::read(std::string_view key, bool& member) {
    double value = member ? 1 : 0;
    read(key, value);
    if (value != 0 && value != 1) {
        throw invalid_input(
            text::format("{}: {} must be 0 or 1, not {}", name_, key, text::exact(value)));
    }
    member = value == 1;
}

void policy_spec::check_all_read() const {
    if (unread_.empty()) { return; }
    throw invalid_input(text::format("{} has no parameter \"{}\"; it takes {}", name_,
                                     unread_.begin()->first, known_.empty() ? "none" : known_));
}

} // namespace cli
