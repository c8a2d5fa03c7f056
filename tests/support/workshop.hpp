// Files that a test may edit.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

#include "content/asset_folders.hpp"
#include "content/text_file.hpp"

namespace dusk {

/// An empty folder that goes with the test. Its name has a space and Chinese in it, as people's folders do.
class ScratchFolder {
public:
    ScratchFolder() {
        std::string name = std::filesystem::temp_directory_path() / "dusk 黄昏 XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make the folder " + name);
        path_ = std::filesystem::canonical(name);
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    std::string read(const std::string& name) const { return read_text_file(path_ / name); }
    void write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories((path_ / name).parent_path());
        std::ofstream(path_ / name, std::ios::binary) << text;
    }

private:
    std::filesystem::path path_;
};

/// A folder with its own copy of the assets, and `yard.tmx`: a flat floor with a herb and water just ahead of her.
class Workshop : public ScratchFolder {
public:
    static constexpr const char* tuning = "assets/data/tuning.toml";
    static constexpr const char* yard = "yard.tmx";
    static constexpr int yard_floor = 352;  // px

    Workshop() {
        std::filesystem::create_directory(assets());
        for (const char* part : asset_parts) {
            std::filesystem::copy(std::filesystem::path(DUSKPASS_ROOT) / "assets" / part, assets() / part,
                                  std::filesystem::copy_options::recursive);
        }
        write(yard, yard_map());
    }

    std::filesystem::path assets() const { return path() / "assets"; }

    /// Replaces what lies from `start` to the end of its line, and gives that line's number.
    int rewrite(const std::string& name, const std::string& start, const std::string& line) const {
        std::string text = read(name);
        const std::size_t at = text.find(start);
        write(name, text.replace(at, text.find('\n', at) - at, line));
        return 1 + static_cast<int>(std::count(text.data(), text.data() + at, '\n'));
    }

private:
    static std::string yard_map() {
        constexpr int columns = 80;
        std::string tiles = "0";
        for (int tile = 1; tile < columns * 24; ++tile) tiles += tile < columns * (yard_floor / 16) ? ",0" : ",1";
        return R"(<map orientation="orthogonal" width="80" height="24" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="assets/levels/terrain.tsx"/>
 <layer name="terrain" width="80" height="24"><data encoding="csv">)" +
               tiles + R"(</data></layer>
 <objectgroup name="play">
  <object type="start" x="93" y="312" width="14" height="40"/>
  <object type="pickup" x="140" y="340" width="12" height="12">
   <properties><property name="item" value="herb"/></properties>
  </object>
  <object type="pickup" x="180" y="340" width="12" height="12">
   <properties><property name="item" value="water"/></properties>
  </object>
  <object type="dummy" x="1200" y="312" width="18" height="40"/>
 </objectgroup>
</map>
)";
    }
};

}  // namespace dusk
