#include "game/condition.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

namespace dusk {
namespace {

bool is_same_name(std::string_view one, std::string_view other) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(one, other, {}, lower, lower);
}

std::string_view first_name_of(std::string_view path) { return path.substr(0, path.find('/')); }
std::string_view rest_of(std::string_view path) {
    return path.substr(std::min(first_name_of(path).size() + 1, path.size()));
}

bool is_on_path(std::string_view names, std::string_view path) {
    while (!names.empty() && !path.empty()) {
        if (is_same_name(first_name_of(names), first_name_of(path))) {
            names = rest_of(names);
        } else {
            path = rest_of(path);
        }
    }
    return names.empty();
}

}  // namespace

bool Condition::holds_for(const FieldValue& actual) const {
    if (const auto* name = std::get_if<std::string>(&actual)) {
        const auto& wanted = std::get<std::string>(value);
        return (is_path ? is_on_path(wanted, *name) : is_same_name(wanted, *name)) == (op == Op::equal);
    }
    const auto* number = std::get_if<double>(&actual);
    if (number == nullptr) return false;
    const double wanted = std::get<double>(value);
    switch (op) {
        case Op::equal: return *number == wanted;
        case Op::unequal: return *number != wanted;
        case Op::less: return *number < wanted;
        case Op::at_most: return *number <= wanted;
        case Op::greater: return *number > wanted;
        case Op::at_least: break;
    }
    return *number >= wanted;
}

}  // namespace dusk
