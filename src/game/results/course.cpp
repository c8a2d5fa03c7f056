#include "game/results/course.hpp"

#include "game/content.hpp"

namespace dusk {
namespace {

std::optional<std::size_t> level_after(const Level& level, const Content& content) {
    for (const Placement& placed : level.objects) {
        const Setting* name = placed.next_level();
        if (name == nullptr) continue;
        if (const auto next = content.find_level(name->text)) return next;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Course> list_courses(const Content& content) {
    std::vector<Course> courses;
    const auto add = [&](const Course& course) {
        const bool is_new = std::ranges::count(courses, course.name, &Course::name) == 0;
        if (is_new && courses.size() < max_courses) courses.push_back(course);
        return is_new && courses.size() < max_courses;
    };
    for (std::optional index = content.first_level; index;) {
        const Level& level = content.levels.at(*index);
        if (!add({level.name, *index, nullptr, level.par})) break;
        const Placement* arena = level.arena();
        const EnemyPost* boss = level.boss();
        if (arena != nullptr && boss != nullptr)
            add({std::string(boss->kind->name), *index, boss->kind, (*arena)["par"].number * ticks_per_second});
        index = level_after(level, content);
    }
    return courses;
}

}  // namespace dusk
