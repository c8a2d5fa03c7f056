// Collects the ways in which the game will differ from what Tiled shows.
#pragma once

#include <string>
#include <vector>

#include "content/tiled/xml.hpp"

namespace dusk::tiled {

class Warnings {
public:
    /// A problem that is met again is counted, and told only where it was first met.
    void add(const Fault& fault);
    void add(const Element& at, const std::string& problem) { add(Fault(at.file().path(), at.line(), problem)); }
    void add(const Value& at, const std::string& problem) { add(Fault(at.file->path(), at.line, problem)); }

    std::vector<std::string> lines() const;

private:
    struct Entry {
        Fault first;
        int last_line = 0;
        int more_lines = 0;
    };

    std::vector<Entry> entries_;
};

}  // namespace dusk::tiled
