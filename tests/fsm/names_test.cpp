#include "fsm/names.hpp"

#include <gmock/gmock.h>

namespace arms {
struct Sword {};
enum class Hand { left };
template <class... Things>
struct Holding {
    struct Loosely {};
};
template <auto value>
struct Numbered {};
}  // namespace arms

namespace {

struct Hidden {};

std::string short_name(const std::string& signature) {
    return std::string(fsm::detail::ShortName(signature.c_str()).text());
}
std::string from_msvc(const std::string& type) {
    return short_name("auto __cdecl fsm::detail::signature_of<" + type + ">(void)");
}

TEST(Names, LoseEveryScopeAlsoInsideTemplateArguments) {
    using arms::Holding;
    struct Local {};
    EXPECT_EQ(fsm::name_of<arms::Sword>, "Sword");
    EXPECT_EQ(fsm::name_of<Hidden>, "Hidden");
    EXPECT_EQ(fsm::name_of<Local>, "Local");
    EXPECT_EQ(fsm::name_of<Holding<arms::Sword>>, "Holding<Sword>");
    EXPECT_EQ((fsm::name_of<Holding<Holding<Hidden>, Holding<Local>>>), "Holding<Holding<Hidden>, Holding<Local>>");
    EXPECT_EQ(fsm::name_of<Holding<arms::Sword>::Loosely>, "Loosely");
    EXPECT_EQ((fsm::name_of<Holding<unsigned int, const arms::Sword*>>), "Holding<unsigned int, const Sword*>");
    EXPECT_EQ(fsm::name_of<arms::Numbered<-2>>, "Numbered<-2>");
    EXPECT_EQ(fsm::name_of<arms::Numbered<arms::Hand::left>>, "Numbered<left>");
    EXPECT_EQ(fsm::name_of<arms::Numbered<':'>>, "Numbered<':'>");
}

TEST(Names, AreReadFromTheSpellingsOfGccAndClang) {
    const std::string gcc = "constexpr auto fsm::detail::signature_of() [with T = ";
    const std::string clang = "auto fsm::detail::signature_of() [T = ";
    EXPECT_EQ(short_name(gcc + "a::Holding<{anonymous}::Holding<b::Sword> >]"), "Holding<Holding<Sword>>");
    EXPECT_EQ(short_name(gcc + "Guard::patrol(int, char) const::<lambda()>::Local]"), "Local");
    EXPECT_EQ(short_name(gcc + "operator<<(Out&, int)::Local]"), "Local");
    EXPECT_EQ(short_name(clang + "a::Holding<(anonymous namespace)::Sword *, int[3]>]"), "Holding<Sword*, int[3]>");
    EXPECT_EQ(short_name(clang + R"(Key<'\''>])"), R"(Key<'\''>)");
}

TEST(Names, AreReadFromTheSpellingOfMsvc) {
    EXPECT_EQ(from_msvc("struct Idle"), "Idle");
    EXPECT_EQ(from_msvc("class game::Idle"), "Idle");
    EXPECT_EQ(from_msvc("struct `anonymous namespace'::Idle"), "Idle");
    EXPECT_EQ(from_msvc("struct `anonymous-namespace'::structure"), "structure");
    EXPECT_EQ(from_msvc("struct `int __cdecl main(void)'::`2'::Local"), "Local");
    EXPECT_EQ(from_msvc("struct Chart<struct Puppet>::Idle"), "Idle");
    EXPECT_EQ(from_msvc("struct Holding<struct arms::Sword> "), "Holding<Sword>");
    EXPECT_EQ(from_msvc("struct Pair<enum arms::Hand,class Holding<union a::Grip,unsigned int> > "),
              "Pair<Hand, Holding<Grip, unsigned int>>");
}

}  // namespace
