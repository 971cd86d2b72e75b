// A Pacgum bot, for Java 17 or later. It heads for the nearest dot, and runs from any ghost that comes close.
//   pacgum play course --bot .      shows a game, and F shows its thoughts
//   pacgum arena course --bot .     measures it
// Standard output is for answers only. To debug, use System.err.println.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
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
        String best = "stay";
        int bestScore = -1;
        for (Map.Entry<String, Tile> exit : maze.exitsAt(pacman).entrySet()) {
            int score = 10 * roomAt(view, maze, exit.getValue()) + (exit.getKey().equals(toDot) ? 1 : 0);
            if (score > bestScore) {
                best = exit.getKey();
                bestScore = score;
            }
        }
        return new Choice(best, best.equals(toDot) ? "eating" : "fleeing", List.of());
    }

    /** Steps to the nearest ghost that can do harm, up to the safe distance. */
    static int roomAt(Json view, Maze maze, Tile tile) {
        Map<Tile, Integer> distances = maze.search(tile, SAFE_DISTANCE, "");
        int room = SAFE_DISTANCE;
        for (Json ghost : view.get("ghosts").list()) {
            boolean isEdible = ghost.get("frightenedTicks").number() >= 3 * view.get("ticksPerTile").number();
            if (isEdible || ghost.get("harmless").isTrue()) continue;
            room = Math.min(room, distances.getOrDefault(tileOf(ghost), room));
        }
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
            Map<Tile, Integer> distances = new LinkedHashMap<>(Map.of(start, 0));
            for (ArrayDeque<Tile> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
                Tile tile = queue.remove();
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
            Json message = new JsonReader(line).read();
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

    /** A JSON value: an object's fields, a list's items, or the text of anything else. */
    record Json(Map<String, Json> fields, List<Json> list, String text) {
        Json get(String key) {
            if (fields == null || !fields.containsKey(key)) throw new IllegalArgumentException("no field " + key);
            return fields.get(key);
        }

        double number() { return Double.parseDouble(text); }
        int integer() { return Integer.parseInt(text); }
        boolean isTrue() { return "true".equals(text); }
        boolean isNull() { return "null".equals(text); }
    }

    /** Reads JSON as Pacgum writes it: valid, and with no space between its parts. A string keeps its escapes. */
    static class JsonReader {
        private final String line;
        private int at = 0;

        JsonReader(String line) { this.line = line; }

        Json read() {
            if (skip('{')) {
                Map<String, Json> fields = new HashMap<>();
                for (; !skip('}'); skip(',')) {
                    String key = read().text();
                    skip(':');
                    fields.put(key, read());
                }
                return new Json(fields, null, null);
            }
            if (skip('[')) {
                List<Json> list = new ArrayList<>();
                for (; !skip(']'); skip(',')) list.add(read());
                return new Json(null, list, null);
            }
            int start = at;
            if (skip('"')) {
                do at = line.indexOf('"', at) + 1; while (isEscaped(at - 1));
                return new Json(null, null, line.substring(start + 1, at - 1));
            }
            while (",]}".indexOf(line.charAt(at)) < 0) at++;
            return new Json(null, null, line.substring(start, at));
        }

        private boolean isEscaped(int place) {
            return line.charAt(place - 1) == '\\' && !isEscaped(place - 1);
        }

        private boolean skip(char expected) {
            boolean isThere = line.charAt(at) == expected;
            if (isThere) at++;
            return isThere;
        }
    }
}
