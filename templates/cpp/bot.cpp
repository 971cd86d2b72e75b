// A Pacgum bot. It takes the shortest way to a dot that passes no ghost.
//   pacgum play course --bot .      shows a game, and T shows its thoughts
//   pacgum arena course --bot .     measures it
// Standard output is for answers only. To debug, use std::cerr.

#include <deque>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>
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

// A tile, and the move that leads there.
struct Step {
    std::string move;
    int x;
    int y;
};

// The move is up, down, left, right or stay, and the mode is a word for why.
struct Choice {
    std::string move;
    std::string mode;
};

const Step WAYS[] = {{"up", 0, -1}, {"left", -1, 0}, {"down", 0, 1}, {"right", 1, 0}};

// Each open move from a tile.
std::vector<Step> neighbours(const Json& view, int fromX, int fromY) {
    const std::vector<Json>& rows = view["tiles"].items;
    const int width = static_cast<int>(rows[0].text.size());
    const int height = static_cast<int>(rows.size());
    std::vector<Step> steps;
    for (const Step& way : WAYS) {
        const int x = (fromX + way.x + width) % width;
        const int y = (fromY + way.y + height) % height;
        const bool isInside = x == fromX + way.x && y == fromY + way.y;
        const char tile = rows[y].text[x];
        const bool isOpen = tile == ' ' || tile == '.' || tile == 'o';
        if (isOpen && (isInside || view["wrap"].isTrue())) steps.push_back({way.move, x, y});
    }
    return steps;
}

Choice choose(const Json& view) {
    const int startX = view["pacman"]["x"].integer();
    const int startY = view["pacman"]["y"].integer();
    std::set<std::pair<int, int>> closed = {{startX, startY}};
    for (const Json& ghost : view["ghosts"].items) {
        const bool isEdible = ghost["frightenedTicks"].number() >= 3 * view["ticksPerTile"].number();
        if (isEdible || ghost["harmless"].isTrue()) continue;
        const int x = ghost["x"].integer();
        const int y = ghost["y"].integer();
        closed.insert({x, y});
        for (const Step& near : neighbours(view, x, y)) closed.insert({near.x, near.y});
    }

    // Breadth first. Each tile is queued with the first move of the way to it.
    const std::vector<Step> first = neighbours(view, startX, startY);
    std::deque<Step> queue(first.begin(), first.end());
    std::string toFurthest = "stay";
    for (; !queue.empty(); queue.pop_front()) {
        const Step step = queue.front();
        if (!closed.insert({step.x, step.y}).second) continue;
        const char tile = view["tiles"].items[step.y].text[step.x];
        if (tile == '.' || tile == 'o') return {step.move, "eating"};
        toFurthest = step.move;
        for (const Step& near : neighbours(view, step.x, step.y)) queue.push_back({step.move, near.x, near.y});
    }
    return {toFurthest, "fleeing"};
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

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        std::size_t at = 0;
        const Json message = readJson(line, at);
        if (message["type"].text != "turn") continue;
        const Choice choice = choose(message["view"]);
        std::cout << R"({"turn":)" << message["turn"].text << R"(,"move":")" << choice.move
                  << R"(","thoughts":{"mode":")" << choice.mode << R"("}})" << std::endl;
    }
}
