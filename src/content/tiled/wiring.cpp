#include "content/tiled/wiring.hpp"

#include <fmt/ranges.h>

#include <charconv>
#include <memory>

namespace dusk::tiled {
namespace {

constexpr int highest_id = 1'000'000'000;  // leaves room for those that are made in play

/// 0 if it is not one.
int id_in(std::string_view text) {
    int id = 0;
    const char* read_to = std::from_chars(text.data(), text.data() + text.size(), id).ptr;
    return read_to == std::to_address(text.end()) && id > 0 && id <= highest_id ? id : 0;
}

std::string what_takes_signals() {
    std::vector<std::string_view> names;
    for (const ObjectKind* kind : all_object_kinds()) {
        if (kind->takes_signals) names.push_back(kind->name);
    }
    return fmt::format("{}", fmt::join(names, " or "));
}

}  // namespace

int Wiring::claim_id(const Element& object) {
    const std::string_view text = object.attribute("id").text;
    const int id = id_in(text);
    return id > 0 && ++claims_[id] == 1 ? id : 0;
}

void Wiring::finish(Level& level) const {
    for (const auto& [source, property] : wires_) {
        if (property.text == "0") continue;  // Tiled's word for an object property that is not set
        const int id = id_in(property.text);
        if (const auto claims = claims_.find(id); claims != claims_.end() && claims->second > 1) {
            property.fail("an id that only one object has: give the others new ones");
        }
        const auto target = std::ranges::find(level.objects, id, &Placement::id);
        if (id == 0 || target == level.objects.end() || !target->kind->takes_signals) {
            property.fail(fmt::format("the id of a {} in this map: give the property the type object, and pick one",
                                      what_takes_signals()));
        }
        // Its machine would still be busy sending. A longer ring is safe: see `ObjectKind::takes_signals`.
        if (id == level.objects[source].id) property.fail("the id of another object: nothing can signal itself");
        // Two signals would undo each other.
        std::vector<int>& targets = level.objects[source].targets;
        if (std::ranges::count(targets, id) == 0) targets.push_back(id);
    }

    int last = level.highest_id();
    for (EnemyPost& post : level.enemies) post.id = post.id != 0 ? post.id : ++last;
    for (Placement& placement : level.objects) placement.id = placement.id != 0 ? placement.id : ++last;
}

}  // namespace dusk::tiled
