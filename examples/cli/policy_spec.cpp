#include "policy_spec.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/lexical_cast/try_lexical_convert.hpp>
#include <fmt/format.h>

#include <cmath>

namespace cli {

using netlore::invalid_input;

std::vector<policy_spec> policy_spec::list(std::string_view text, std::uint64_t random_seed) {
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of(",:"));
    std::vector<policy_spec> specs;
    for (std::string& part : parts) {
        boost::trim(part);
        boost::to_lower(part);
        std::ranges::replace(part, '_', '-');
        if (part.find('=') != std::string::npos && !specs.empty()) {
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
    double value = 0;
    if (!boost::conversion::try_lexical_convert(assignment.substr(equals + 1), value)) {
        throw invalid_input(fmt::format("{}: \"{}\" does not give a number", name_, assignment));
    }
    if (!unread_.emplace(assignment.substr(0, equals), value).second) {
        throw invalid_input(
            fmt::format("{}: {} is given twice", name_, assignment.substr(0, equals)));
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
            fmt::format("{}: {} must be a whole number, not {}", name_, key, value));
    }
    member = static_cast<std::int64_t>(value);
}

void policy_spec::read(std::string_view key, bool& member) {
    double value = member ? 1 : 0;
    read(key, value);
    if (value != 0 && value != 1) {
        throw invalid_input(fmt::format("{}: {} must be 0 or 1, not {}", name_, key, value));
    }
    member = value == 1;
}

void policy_spec::check_all_read() const {
    if (unread_.empty()) { return; }
    throw invalid_input(fmt::format("{} has no parameter \"{}\"; it takes {}", name_,
                                    unread_.begin()->first, known_.empty() ? "none" : known_));
}

} // namespace cli
