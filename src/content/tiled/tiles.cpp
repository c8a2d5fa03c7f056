#include "content/tiled/tiles.hpp"

#include <zlib.h>

#include "content/strings.hpp"

namespace dusk::tiled {
namespace {

using Bytes = std::vector<unsigned char>;
constexpr std::size_t bytes_per_tile = 4;

std::vector<Gid> from_csv(const Element& data) {
    std::vector<Gid> tiles;
    Value cell{&data.file(), data.line(), "a tile"};
    const std::string_view content = data.content();
    for (std::string_view rest = content.substr(0, content.find_last_not_of(blanks) + 1); !rest.empty();) {
        // Nearly every cell is one digit, and a level has a hundred thousand.
        if (rest.size() > 1 && rest[1] == ',' && rest[0] >= '0' && rest[0] <= '9') {
            tiles.push_back({static_cast<std::uint32_t>(rest[0] - '0')});
            rest.remove_prefix(2);
            continue;
        }
        const std::string_view field = rest.substr(0, rest.find(','));
        cell.line += static_cast<int>(std::ranges::count(field, '\n'));
        cell.text = trimmed(field);
        tiles.push_back(Gid::from(cell));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    return tiles;
}

std::vector<Gid> from_elements(const Element& data) {
    std::vector<Gid> tiles;
    for (const Element& tile : data.children("tile")) tiles.push_back(Gid::from(tile.attribute("gid", "0")));
    return tiles;
}

Bytes decode_base64(const Element& data) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr std::string_view padding = "= \t\r\n";
    Bytes bytes;
    std::size_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : data.content()) {
        if (padding.find(letter) != std::string_view::npos) continue;
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) data.fail("the layer's base64 is damaged; save the map again in Tiled");
        bits = bits << 6U | digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.push_back(static_cast<unsigned char>(bits >> bit_count));
        }
    }
    return bytes;
}

/// Never writes more than `most` bytes, however many the data would inflate to.
Bytes decompress(const Element& data, Bytes packed, std::size_t most) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    Bytes bytes(most);
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool is_whole = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (!is_whole)
        data.fail("the compressed layer is damaged, or larger than the map or its chunk; save the map again in Tiled");
    return bytes;
}

std::vector<Gid> from_base64(const Element& data, const Value& compression, std::size_t count) {
    Bytes bytes = decode_base64(data);
    if (compression.text == "zlib" || compression.text == "gzip") {
        bytes = decompress(data, std::move(bytes), count * bytes_per_tile);
    } else if (!compression.text.empty()) {
        compression.fail("zlib, gzip or none: in Map Properties, set Tile Layer Format to CSV");
    }
    std::vector<Gid> tiles((bytes.size() + bytes_per_tile - 1) / bytes_per_tile);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        tiles[at / bytes_per_tile].bits |= std::uint32_t{bytes[at]} << (at % bytes_per_tile * 8);  // little-endian
    }
    return tiles;
}

std::vector<Gid> decode(const Element& data, const Element& holder, std::size_t count) {
    const Value encoding = data.attribute("encoding");
    if (encoding.text == "csv") return from_csv(holder);
    if (encoding.text == "base64") return from_base64(holder, data.attribute("compression"), count);
    if (encoding.text.empty()) return from_elements(holder);
    encoding.fail("csv or base64: in Map Properties, set Tile Layer Format to CSV");
}

}  // namespace

std::vector<Gid> read_tiles(const Element& data, const Element& holder, std::size_t count) {
    std::vector<Gid> tiles = decode(data, holder, count);
    if (tiles.size() != count) {
        const bool is_chunk = holder.name() == "chunk";
        holder.fail(fmt::format("the {} has {} tiles; a {} of this size needs {}", is_chunk ? "chunk" : "layer",
                                tiles.size(), is_chunk ? "chunk" : "map", count));
    }
    return tiles;
}

}  // namespace dusk::tiled
