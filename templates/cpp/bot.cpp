// A Pacgum bot. It heads for the nearest dot, and runs from any ghost that comes close.
//   pacgum play course --bot .      shows a game, and F shows its thoughts
//   pacgum arena course --bot .     measures it
// Standard output is for answers only. To debug, use std::cerr.

#include <algorithm>
#include <climits>
#include <deque>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

// A JSON value, as in view["pacman"]["x"].integer(). A list or an object has items, and anything else has text.
struct Json {
    std::string key;
    std::string text;
    std::vector<Json> items;

    const Json& operator[](const std::string& name) const {
        for (const Json& item : items) {
            if (item.key == name) return item;
        }
        throw std::out_of_range("no field " + name);
    }
    double number() const { return std::stod(text); }
    int integer() const { return std::stoi(text); }
    bool isTrue() const { return text == "true"; }
    bool isNull() const { return text == "null"; }
};

struct Tile {
    int x;
    int y;
    auto operator<=>(const Tile&) const = default;
};

// A move, and the tile that it leads to.
struct Exit {
    std::string move;
    Tile tile;
};

// The geometry, tunnels included.
struct Maze {
    std::vector<std::string> rows;
    bool wrap;
    int margin;
    inline static std::string knownWalls;
    inline static std::map<Tile, std::map<Tile, int>> known;
    inline static std::map<Tile, std::vector<Exit>> knownExits;

    explicit Maze(const Json& view) : wrap(view["wrap"].isTrue()), margin(view["tunnelMargin"].integer()) {
        for (const Json& row : view["tiles"].items) rows.push_back(row.text);
        std::string walls;
        for (const std::string& row : rows) walls += row + '\n';
        std::replace_if(walls.begin(), walls.end(), [](char tile) { return tile == '.' || tile == 'o'; }, ' ');
        if (walls == knownWalls && known.size() * walls.size() < 2'000'000) return;
        knownWalls = walls;
        known.clear();
        knownExits.clear();
    }
    int width() const { return static_cast<int>(rows[0].size()); }
    int height() const { return static_cast<int>(rows.size()); }

    bool shows(std::string_view characters, int x, int y) const {
        return x >= 0 && x < width() && y >= 0 && y < height() && characters.find(rows[y][x]) != characters.npos;
    }

    // The open moves, and where they lead.
    std::vector<Exit> exitsAt(Tile tile) const {
        static const Exit WAYS[] = {{"up", {0, -1}}, {"left", {-1, 0}}, {"down", {0, 1}}, {"right", {1, 0}}};
        std::vector<Exit> exits;
        for (const auto& [move, step] : WAYS) {
            int x = tile.x + step.x;
            int y = tile.y + step.y;
            if (wrap) {
                const int span = width() + 2 * margin;
                x = (x + margin + span) % span - margin;
                y = (y + height()) % height();
            }
            // In the arcade a tunnel runs on out of sight.
            const bool isHidden = wrap && step.x != 0 && (x < 0 || x >= width());
            const bool isOpen = isHidden ? shows(" .o", 0, y) && shows(" .o", width() - 1, y) : shows(" .o", x, y);
            if (isOpen) exits.push_back({move, {x, y}});
        }
        return exits;
    }

    // Steps to tiles, found breadth first. It goes no farther than the limit, or the nearest of the characters.
    std::map<Tile, int> search(Tile start, int limit, std::string_view characters = "") const {
        std::map<Tile, int> distances = {{start, 0}};
        for (std::deque<Tile> queue = {start}; !queue.empty(); queue.pop_front()) {
            const Tile tile = queue.front();
            const int steps = distances[tile];
            if (steps == limit || shows(characters, tile.x, tile.y)) break;
            auto [exits, isNew] = knownExits.try_emplace(tile);
            if (isNew) exits->second = exitsAt(tile);
            for (const Exit& exit : exits->second) {
                if (distances.try_emplace(exit.tile, steps + 1).second) queue.push_back(exit.tile);
            }
        }
        return distances;
    }

    // Steps to each tile that can be reached. They are kept for as long as the walls stay.
    const std::map<Tile, int>& distancesFrom(Tile start) const {
        std::map<Tile, int>& distances = known[start];
        if (distances.empty()) distances = search(start, INT_MAX);
        return distances;
    }

    // The first move towards the closest tile that shows one of the characters, or stay.
    std::string moveToNearest(std::string_view characters, Tile start) const {
        std::vector<std::tuple<int, std::size_t, int, int>> found;
        for (const auto& [tile, steps] : search(start, INT_MAX, characters)) {
            if (!shows(characters, tile.x, tile.y)) continue;
            found.emplace_back(steps, characters.find(rows[tile.y][tile.x]), tile.y, tile.x);
        }
        if (found.empty()) return "stay";
        const auto [steps, kind, y, x] = *std::min_element(found.begin(), found.end());
        return exitDown(search({x, y}, steps), start).move;
    }

    // The first move of a shortest path, or stay.
    std::string moveTowards(Tile goal, Tile start) const { return exitDown(distancesFrom(goal), start).move; }

    // The same with its tile, given the distances from the goal.
    Exit exitDown(const std::map<Tile, int>& distances, Tile start) const {
        for (const char* move : {"up", "down", "left", "right"}) {
            for (const Exit& exit : exitsAt(start)) {
                if (exit.move != move || !distances.contains(start) || !distances.contains(exit.tile)) continue;
                if (distances.at(exit.tile) < distances.at(start)) return exit;
            }
        }
        return {"stay", start};
    }
};

struct Marks {
    std::string label;
    std::vector<Tile> tiles;
};

// The move is up, down, left, right or stay, the mode is a word for why, and the marks are tiles to show.
struct Choice {
    std::string move;
    std::string mode;
    std::vector<Marks> marks;
};

Tile tileOf(const Json& actor) { return {actor["x"].integer(), actor["y"].integer()}; }

// How it plays.

const int SAFE_DISTANCE = 3;

// Steps to the nearest ghost that can do harm, up to the safe distance.
int roomAt(const Json& view, const Maze& maze, Tile tile) {
    const std::map<Tile, int> distances = maze.search(tile, SAFE_DISTANCE);
    int room = SAFE_DISTANCE;
    for (const Json& ghost : view["ghosts"].items) {
        const bool isEdible = ghost["frightenedTicks"].number() >= 3 * view["ticksPerTile"].number();
        if (isEdible || ghost["harmless"].isTrue() || !distances.contains(tileOf(ghost))) continue;
        room = std::min(room, distances.at(tileOf(ghost)));
    }
    return room;
}

Choice choose(const Json& view) {
    const Maze maze(view);
    const Tile pacman = tileOf(view["pacman"]);
    const std::string toDot = maze.moveToNearest(".o", pacman);
    std::string best = "stay";
    int bestScore = -1;
    for (const Exit& exit : maze.exitsAt(pacman)) {
        const int score = 10 * roomAt(view, maze, exit.tile) + (exit.move == toDot ? 1 : 0);
        if (score > bestScore) {
            best = exit.move;
            bestScore = score;
        }
    }
    return {best, best == toDot ? "eating" : "fleeing", {}};
}

// Nothing from here on needs changing.

// Reads JSON as Pacgum writes it: valid, and with no space between its parts. A string keeps its escapes.
Json readJson(const std::string& line, std::size_t& at) {
    Json json;
    const char first = line.at(at);
    if (first == '{' || first == '[') {
        for (at++; line.at(at) != '}' && line.at(at) != ']';) {
            const std::string key = first == '{' ? readJson(line, at).text : "";
            if (first == '{') at++;
            json.items.push_back(readJson(line, at));
            json.items.back().key = key;
            if (line.at(at) == ',') at++;
        }
        at++;
    } else if (first == '"') {
        const std::size_t start = ++at;
        while (line.at(at) != '"') at += line[at] == '\\' ? 2 : 1;
        json.text = line.substr(start, at++ - start);
    } else {
        const std::size_t start = std::exchange(at, line.find_first_of(",]}", at));
        json.text = line.substr(start, at - start);
    }
    return json;
}

std::string jsonOf(const std::vector<Marks>& marks) {
    std::string objects;
    for (const auto& [label, tiles] : marks) {
        std::string pairs;
        for (const auto& [x, y] : tiles) {
            pairs += (pairs.empty() ? "[" : ",[") + std::to_string(x) + "," + std::to_string(y) + "]";
        }
        objects += (objects.empty() ? R"({"label":")" : R"(,{"label":")") + label + R"(","tiles":[)" + pairs + "]}";
    }
    return "[" + objects + "]";
}

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        std::size_t at = 0;
        const Json message = readJson(line, at);
        if (message["type"].text != "turn") continue;
        const Choice choice = choose(message["view"]);
        std::cout << R"({"turn":)" << message["turn"].text << R"(,"move":")" << choice.move
                  << R"(","thoughts":{"mode":")" << choice.mode << R"(","marks":)" << jsonOf(choice.marks)
                  << "}}" << std::endl;
    }
}
