#include "scenario/condition.hpp"

#include "scenario/words.hpp"

namespace dusk {
namespace {

using Names = std::vector<std::string>;

constexpr std::array<std::string_view, 6> operators{"=", "!=", "<", "<=", ">", ">="};

/// What a field can hold.
struct Domain {
    enum class Kind : std::uint8_t { number, name, path, any_text };

    Kind kind = Kind::number;
    Names names;
};

template <class... Lists>
Domain one_of(const Lists&... lists) {
    Domain domain{Domain::Kind::name};
    const auto add = [&](const auto& list) {
        for (const auto& name : list) {
            if (std::ranges::count(domain.names, name) == 0) domain.names.emplace_back(name);
        }
    };
    (add(lists), ...);
    return domain;
}

template <class... Lists>
Domain path_of(const Lists&... lists) {
    return {Domain::Kind::path, one_of(lists...).names};
}

Names states_in(const fsm::ChartInfo& chart, bool leaves_only = false) {
    Names names;
    for (const fsm::StateInfo& state : chart.states) {
        if (state.is_leaf || !leaves_only) names.emplace_back(state.name);
    }
    return names;
}

Names enemy_states() {
    Names names;
    for (std::size_t kind = 0; kind < enemy_kind_names.size(); ++kind) {
        names = one_of(names, states_in(describe(static_cast<EnemyKind>(kind)))).names;
    }
    return names;
}

/// Every field of a trace line, with N for an index and ITEM for an item's id.
std::vector<std::pair<std::string, Domain>> all_fields(const Content& content) {
    const Names null{"null"};
    const Names items = content.items.ids();
    const Names legs = states_in(movement::Machine::describe());
    const Names hands = states_in(action::Machine::describe());
    const Names screen_names = states_in(screens::Stack::describe(), true);
    const Domain any_state = one_of(legs, hands, screen_names, enemy_states());
    Names levels(content.levels.size());
    std::ranges::transform(content.levels, levels.begin(), &Level::name);

    std::vector<std::pair<std::string, Domain>> fields{
        {"screen", one_of(screen_names)},
        {"screens", path_of(screen_names)},
        {"screens.N", one_of(screen_names)},
        {"selected", one_of(items, screens::Actions::entries, screens::Pause::entries, screens::Title::entries,
                            screens::Options::entries, screens::Confirm::entries, null)},
        {"movement", path_of(legs)},
        {"action", path_of(hands)},
        {"hero.item", one_of(items, null)},
        {"enemies.N.kind", one_of(enemy_kind_names)},
        {"enemies.N.state", path_of(enemy_states())},
        {"enemies.N.move", one_of(move_names, null)},
        {"events.N.type", one_of(Names{"enter", "exit", "pause", "resume", "refused"})},
        {"events.N.machine", one_of(Names{"movement", "action", "screens"}, enemy_kind_names)},
        {"events.N.state", any_state},
        {"events.N.input", one_of(button_names)},
        {"events.N.by", any_state},
        {"events.N.reason", {Domain::Kind::any_text}},
        {"refused", one_of(reason_names, null)},
        {"level", one_of(levels)}};
    for (const char* number : {"tick", "hero.x", "hero.y", "hero.vx", "hero.vy", "hero.facing", "hero.health",
                               "hero.ammo", "bag.ITEM", "enemies.N.x", "enemies.N.y", "enemies.N.health",
                               "enemies.N.facing", "events.N.enemy", "deaths", "secrets"}) {
        fields.emplace_back(number, Domain{});
    }
    for (const PreferenceRange& range : preference_ranges)
        fields.emplace_back(fmt::format("options.{}", range.name), Domain{});
    return fields;
}

/// Also spells an index the way that the trace does: 7, not 07.
Domain domain_of(std::string& field, const Content& content) {
    Names parts = split(field, ".");
    Names pattern = parts;
    if (parts.size() > 1 && parts[0] == "bag") {
        choose(parts[1], content.items.ids(), "item");
        pattern[1] = "ITEM";
    } else if (parts.size() > 1 && parts[1].find_first_not_of("0123456789") == std::string::npos) {
        parts[1] = std::to_string(parse_number(parts[1], 0, 9999));
        pattern[1] = "N";
    }
    const auto fields = all_fields(content);
    Names names;
    for (const auto& [name, domain] : fields) {
        if (name == fmt::format("{}", fmt::join(pattern, "."))) {
            field = fmt::format("{}", fmt::join(parts, "."));
            return domain;
        }
        names.push_back(name);
    }
    std::ranges::sort(names);
    throw LineError(fmt::format("there is no field '{}'{}; choose from {}", field, did_you_mean(field, names),
                                fmt::join(names, ", ")));
}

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
