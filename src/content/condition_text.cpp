#include "content/condition_text.hpp"

#include <fmt/ranges.h>

#include <array>

#include "content/words.hpp"

namespace dusk {
namespace {

constexpr std::array<std::string_view, 6> operators{"=", "!=", "<", "<=", ">", ">="};

}  // namespace

Condition parse_condition(std::string_view text, const DomainFinder& domain_of) {
    const std::size_t op_start = std::min(text.find_first_of("=!<>"), text.size());
    const std::size_t op_end = std::min(text.find_first_not_of("=!<>", op_start), text.size());
    Condition condition{.field = lower_case(trimmed(text.substr(0, op_start)))};
    const std::string_view op = text.substr(op_start, op_end - op_start);
    const std::string_view value = trimmed(text.substr(op_end));
    if (condition.field.empty() || op.empty() || value.empty())
        throw LineError("write FIELD OP VALUE, as in: hero.health >= 50");
    condition.op = static_cast<Condition::Op>(choose(op == "==" ? "=" : op, operators, "operator"));

    const Domain domain = domain_of(condition.field);
    if (domain.kind == Domain::Kind::number) {
        condition.value = parse_number(value, -1e9, 1e9);
        return condition;
    }
    if (condition.op != Condition::Op::equal && condition.op != Condition::Op::unequal) {
        throw LineError(
            fmt::format("{} is not a number, so '{}' means nothing for it; use = or !=", condition.field, op));
    }
    condition.is_path = domain.kind == Domain::Kind::path;
    const Names names = condition.is_path ? split(value, "/") : Names{std::string(value)};
    if (names.empty()) throw LineError(fmt::format("'{}' names no state; write one, as in: movement = Run", value));
    for (const std::string& name : names) {
        if (domain.kind != Domain::Kind::any_text) choose(name, domain.names, condition.field);
    }
    condition.value = fmt::format("{}", fmt::join(names, "/"));
    return condition;
}

std::string to_string(const Condition& condition) {
    return fmt::format("{} {} {}", condition.field, operators.at(static_cast<std::size_t>(condition.op)),
                       to_string(condition.value));
}

std::string to_string(const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    return "absent";
}

}  // namespace dusk
