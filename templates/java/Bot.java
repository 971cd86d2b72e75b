// A Pacgum bot, for Java 17 or later. It heads for the nearest dot, and runs from any ghost that comes close.
//   pacgum play course --bot .      shows a game, and F shows its thoughts
//   pacgum arena course --bot .     measures it
// Standard output is for answers only. To debug, use System.err.println.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class Bot {
    /** The methods that a record would be given take long to start, and every game starts afresh. */
    record Tile(int x, int y) {
        @Override public int hashCode() { return x * 1021 + y; }
        @Override public boolean equals(Object other) { return other instanceof Tile t && x == t.x && y == t.y; }
    }

    /** The move is up, down, left, right or stay, the mode is a word for why, and the marks are tiles to show. */
    record Choice(String move, String mode, List<Marks> marks) {}

    record Marks(String label, List<Tile> tiles) {}

    // How it plays.

    static final int SAFE_DISTANCE = 3;

    static Choice choose(Json view) {
        Maze maze = new Maze(view);
        Tile pacman = tileOf(view.get("pacman"));
        String toDot = maze.moveToNearest(".o", pacman);
        List<Tile> threats = threatsIn(view);
        String best = "stay";
        int bestScore = -1;
        for (Map.Entry<String, Tile> exit : maze.exitsAt(pacman).entrySet()) {
            int score = 10 * roomAt(maze, exit.getValue(), threats) + (exit.getKey().equals(toDot) ? 1 : 0);
            if (score > bestScore) {
                best = exit.getKey();
                bestScore = score;
            }
        }
        return new Choice(best, best.equals(toDot) ? "eating" : "fleeing", List.of());
    }

    /** Where the ghosts are that can do harm. */
    static List<Tile> threatsIn(Json view) {
        double soon = 3 * view.get("ticksPerTile").number();
        List<Tile> threats = new ArrayList<>();
        for (Json ghost : view.get("ghosts").list()) {
            boolean isEdible = ghost.get("frightenedTicks").integer() >= soon;
            if (!isEdible && !ghost.get("harmless").isTrue()) threats.add(tileOf(ghost));
        }
        return threats;
    }

    /** Steps to the nearest threat, up to the safe distance. */
    static int roomAt(Maze maze, Tile tile, List<Tile> threats) {
        Map<Tile, Integer> distances = maze.search(tile, SAFE_DISTANCE, "");
        int room = SAFE_DISTANCE;
        for (Tile threat : threats) room = Math.min(room, distances.getOrDefault(threat, room));
        return room;
    }

    // Nothing from here on needs changing.

    static Tile tileOf(Json actor) {
        return new Tile(actor.get("x").integer(), actor.get("y").integer());
    }

    /** The geometry, tunnels included. */
    record Maze(List<String> rows, boolean wrap, int margin) {
        static final String[] MOVES = {"up", "left", "down", "right"};
        static final int[] STEP_X = {0, -1, 0, 1};
        static final int[] STEP_Y = {-1, 0, 1, 0};
        static final Map<Tile, Map<Tile, Integer>> KNOWN = new HashMap<>();
        static final Map<Tile, Map<String, Tile>> KNOWN_EXITS = new HashMap<>();
        static String knownWalls = "";

        Maze(Json view) {
            this(new ArrayList<>(), view.get("wrap").isTrue(), view.get("tunnelMargin").integer());
            for (Json row : view.get("tiles").list()) rows.add(row.text());
            String walls = String.join("\n", rows).replace('.', ' ').replace('o', ' ');
            if (walls.equals(knownWalls) && (long) KNOWN.size() * walls.length() < 2_000_000) return;
            knownWalls = walls;
            KNOWN.clear();
            KNOWN_EXITS.clear();
        }

        int width() {
            return rows.get(0).length();
        }

        boolean shows(String characters, int x, int y) {
            boolean isInside = x >= 0 && x < width() && y >= 0 && y < rows.size();
            return isInside && characters.indexOf(rows.get(y).charAt(x)) >= 0;
        }

        /** The open moves, and where they lead. */
        Map<String, Tile> exitsAt(Tile tile) {
            if (KNOWN_EXITS.containsKey(tile)) return KNOWN_EXITS.get(tile);
            Map<String, Tile> exits = new LinkedHashMap<>();
            KNOWN_EXITS.put(tile, exits);
            for (int way = 0; way < MOVES.length; way++) {
                int x = tile.x() + STEP_X[way];
                int y = tile.y() + STEP_Y[way];
                if (wrap) {
                    x = Math.floorMod(x + margin, width() + 2 * margin) - margin;
                    y = Math.floorMod(y, rows.size());
                }
                // In the arcade a tunnel runs on out of sight.
                boolean isHidden = wrap && STEP_X[way] != 0 && (x < 0 || x >= width());
                boolean isOpen = isHidden ? shows(" .o", 0, y) && shows(" .o", width() - 1, y) : shows(" .o", x, y);
                if (isOpen) exits.put(MOVES[way], new Tile(x, y));
            }
            return exits;
        }

        /** Steps to tiles, nearest first. It goes no farther than the limit, or the nearest of the characters. */
        Map<Tile, Integer> search(Tile start, int limit, String characters) {
            Map<Tile, Integer> distances = new LinkedHashMap<>();
            List<Tile> queue = new ArrayList<>();
            distances.put(start, 0);
            queue.add(start);
            for (int next = 0; next < queue.size(); next++) {
                Tile tile = queue.get(next);
                int steps = distances.get(tile);
                if (steps == limit || shows(characters, tile.x(), tile.y())) break;
                for (Tile near : exitsAt(tile).values()) {
                    if (distances.putIfAbsent(near, steps + 1) == null) queue.add(near);
                }
            }
            return distances;
        }

        /** Steps to each tile that can be reached. They are kept for as long as the walls stay. */
        Map<Tile, Integer> distancesFrom(Tile start) {
            if (!KNOWN.containsKey(start)) KNOWN.put(start, search(start, Integer.MAX_VALUE, ""));
            return KNOWN.get(start);
        }

        /** The first move towards the closest tile that shows one of the characters, or stay. */
        String moveToNearest(String characters, Tile start) {
            Map<Tile, Integer> distances = search(start, Integer.MAX_VALUE, characters);
            Tile best = start;
            long bestOrder = Long.MAX_VALUE;
            for (Tile tile : distances.keySet()) {
                if (bestOrder < Long.MAX_VALUE && distances.get(tile) > distances.get(best)) break;
                if (!shows(characters, tile.x(), tile.y())) continue;
                long kind = characters.indexOf(rows.get(tile.y()).charAt(tile.x()));
                long order = (kind * rows.size() + tile.y()) * width() + tile.x();
                if (order > bestOrder) continue;
                best = tile;
                bestOrder = order;
            }
            return moveDown(search(best, distances.get(best), ""), start);
        }

        /** The first move of a shortest path, or stay. */
        String moveTowards(Tile goal, Tile start) {
            return moveDown(distancesFrom(goal), start);
        }

        /** The same, given the distances from the goal. */
        String moveDown(Map<Tile, Integer> distances, Tile start) {
            Map<String, Tile> exits = exitsAt(start);
            for (String move : List.of("up", "down", "left", "right")) {
                if (!exits.containsKey(move) || !distances.containsKey(start)) continue;
                if (distances.getOrDefault(exits.get(move), Integer.MAX_VALUE) < distances.get(start)) return move;
            }
            return "stay";
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json message = new Json(line.toCharArray(), 0);
            if (!message.get("type").text().equals("turn")) continue;
            Choice choice = choose(message.get("view"));
            System.out.println("{\"turn\":" + message.get("turn").integer() + ",\"move\":\"" + choice.move()
                    + "\",\"thoughts\":{\"mode\":\"" + choice.mode() + "\",\"marks\":" + jsonOf(choice.marks()) + "}}");
            System.out.flush();
        }
    }

    static String jsonOf(List<Marks> marks) {
        List<String> objects = new ArrayList<>();
        for (Marks mark : marks) {
            List<List<Integer>> tiles = mark.tiles().stream().map(tile -> List.of(tile.x(), tile.y())).toList();
            objects.add("{\"label\":\"" + mark.label() + "\",\"tiles\":" + tiles + "}");
        }
        return objects.toString();
    }

    /** A value in a line of JSON as Pacgum writes it: valid, and with no space between its parts. */
    static class Json {
        private final char[] line;
        private final int start;
        private final int end;
        /** A list's items, or an object's keys and values in turn. */
        private List<Json> parts;

        Json(char[] line, int start) {
            int at = start + 1;
            if (line[start] == '"') {
                while (line[at] != '"') at += line[at] == '\\' ? 2 : 1;
                at++;
            } else if (line[start] == '{' || line[start] == '[') {
                parts = new ArrayList<>();
                while (line[at] != '}' && line[at] != ']') {
                    Json part = new Json(line, at == start + 1 ? at : at + 1);
                    parts.add(part);
                    at = part.end;
                }
                at++;
            } else {
                while (line[at] != ',' && line[at] != '}' && line[at] != ']') at++;
            }
            this.line = line;
            this.start = start;
            this.end = at;
        }

        Json get(String key) {
            for (int index = 0; index < parts.size(); index += 2) {
                Json name = parts.get(index);
                if (name.end - name.start == key.length() + 2 && name.text().equals(key)) return parts.get(index + 1);
            }
            throw new IllegalArgumentException("no field " + key);
        }

        /** A string comes without its quotes, and keeps its escapes. */
        String text() {
            int quote = line[start] == '"' ? 1 : 0;
            return new String(line, start + quote, end - start - 2 * quote);
        }

        List<Json> list() { return parts; }
        double number() { return Double.parseDouble(text()); }
        int integer() { return Integer.parseInt(text()); }
        boolean isTrue() { return line[start] == 't'; }
        boolean isNull() { return line[start] == 'n'; }
    }
}
