#pragma once

#include <netlore/support/detail/kernel.hpp>

#include <map>
#include <string>
#include <string_view>

namespace netlore::detail {

/// The names of vertex types, which ignore letter case and keep their first spelling.
class type_spellings {
public:
    /// Records a type, and returns its first spelling.
    NETLORE_KERNEL const std::string& add(const std::string& type);

    /// The first spelling of a type, or `type` itself if it is unknown.
    NETLORE_KERNEL std::string operator()(std::string_view type) const;

private:
    std::map<std::string, std::string> by_lower_case_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/type_spellings.ipp>
#endif
