#include "scenario/condition.hpp"

#include "scenario/fields.hpp"
#include "scenario/words.hpp"

namespace dusk {
namespace {

constexpr std::array<std::string_view, 6> operators{"=", "!=", "<", "<=", ">", ">="};

}  // namespace

Condition::Condition(std::string_view text, const Assets& assets) {
    const std::size_t op_start = std::min(text.find_first_of("=!<>"), text.size());
    const std::size_t op_end = std::min(text.find_first_not_of("=!<>", op_start), text.size());
    field_ = lower_case(trimmed(text.substr(0, op_start)));
    const std::string_view op = text.substr(op_start, op_end - op_start);
    const std::string_view value = trimmed(text.substr(op_end));
    if (field_.empty() || op.empty() || value.empty())
        throw LineError("write FIELD OP VALUE, as in: hero.health >= 50");
    op_ = static_cast<Op>(choose(op == "==" ? "=" : op, operators, "operator"));

    const Domain domain = domain_of(field_, assets.content);
    if (domain.kind == Domain::Kind::number) {
        value_ = parse_number(value, -1e9, 1e9);
        return;
    }
    if (op_ != Op::equal && op_ != Op::unequal) {
        throw LineError(fmt::format("{} is not a number, so '{}' means nothing for it; use = or !=", field_, op));
    }
    is_path_ = domain.kind == Domain::Kind::path;
    const Names names = is_path_ ? split(value, "/") : Names{std::string(value)};
    if (names.empty()) throw LineError(fmt::format("'{}' names no state; write one, as in: movement = Run", value));
    for (const std::string& name : names) {
        if (domain.kind != Domain::Kind::any_text) choose(name, domain.names, field_);
    }
    value_ = std::string(value);
}

bool Condition::equals(const std::string& actual) const {
    const std::string wanted = lower_case(to_string(value_));
    if (!is_path_) return wanted == lower_case(actual);
    // The names must all be on the path, in its order.
    const Names path = split(lower_case(actual), "/");
    auto next = path.begin();
    return std::ranges::all_of(split(wanted, "/"), [&](const std::string& name) {
        next = std::find(next, path.end(), name);
        return next != path.end();
    });
}

bool Condition::holds_for(const FieldValue& actual) const {
    if (const auto* name = std::get_if<std::string>(&actual)) return equals(*name) == (op_ == Op::equal);
    const auto* number = std::get_if<double>(&actual);
    if (number == nullptr) return false;
    const double wanted = std::get<double>(value_);
    switch (op_) {
        case Op::equal: return *number == wanted;
        case Op::unequal: return *number != wanted;
        case Op::less: return *number < wanted;
        case Op::at_most: return *number <= wanted;
        case Op::greater: return *number > wanted;
        case Op::at_least: break;
    }
    return *number >= wanted;
}

std::string Condition::text() const {
    return fmt::format("{} {} {}", field_, operators.at(static_cast<std::size_t>(op_)), to_string(value_));
}

}  // namespace dusk
