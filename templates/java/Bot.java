// A Pacgum bot, for Java 17 or later. It takes the shortest way to a dot that passes no ghost.
//   pacgum play course --bot .      shows a game, and T shows its thoughts
//   pacgum arena course --bot .     measures it
// Standard output is for answers only. To debug, use System.err.println.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Bot {
    static final String[] MOVES = {"up", "left", "down", "right"};
    static final int[] STEP_X = {0, -1, 0, 1};
    static final int[] STEP_Y = {-1, 0, 1, 0};

    /** A tile, and the move that leads there. */
    record Step(String move, int x, int y) {}

    /** The move is up, down, left, right or stay, and the mode is a word for why. */
    record Choice(String move, String mode) {}

    static char tileAt(Json view, int x, int y) {
        return view.get("tiles").list().get(y).text().charAt(x);
    }

    /** Each open move from a tile. */
    static List<Step> neighbours(Json view, int fromX, int fromY) {
        List<Json> rows = view.get("tiles").list();
        int width = rows.get(0).text().length();
        List<Step> steps = new ArrayList<>();
        for (int way = 0; way < MOVES.length; way++) {
            int x = Math.floorMod(fromX + STEP_X[way], width);
            int y = Math.floorMod(fromY + STEP_Y[way], rows.size());
            boolean isInside = x == fromX + STEP_X[way] && y == fromY + STEP_Y[way];
            if ((isInside || view.get("wrap").isTrue()) && " .o".indexOf(tileAt(view, x, y)) >= 0) {
                steps.add(new Step(MOVES[way], x, y));
            }
        }
        return steps;
    }

    static void close(boolean[][] closed, int x, int y) {
        // In the arcade a tunnel runs on beyond the edge.
        if (y >= 0 && y < closed.length && x >= 0 && x < closed[y].length) closed[y][x] = true;
    }

    static Choice choose(Json view) {
        List<Json> rows = view.get("tiles").list();
        boolean[][] closed = new boolean[rows.size()][rows.get(0).text().length()];
        int startX = view.get("pacman").get("x").integer();
        int startY = view.get("pacman").get("y").integer();
        close(closed, startX, startY);
        for (Json ghost : view.get("ghosts").list()) {
            boolean isEdible = ghost.get("frightenedTicks").number() >= 3 * view.get("ticksPerTile").number();
            if (isEdible || ghost.get("harmless").isTrue()) continue;
            int x = ghost.get("x").integer();
            int y = ghost.get("y").integer();
            close(closed, x, y);
            for (Step near : neighbours(view, x, y)) close(closed, near.x(), near.y());
        }

        // Breadth first. Each tile is queued with the first move of the way to it.
        ArrayDeque<Step> queue = new ArrayDeque<>(neighbours(view, startX, startY));
        String toFurthest = "stay";
        while (!queue.isEmpty()) {
            Step step = queue.remove();
            if (closed[step.y()][step.x()]) continue;
            close(closed, step.x(), step.y());
            if (".o".indexOf(tileAt(view, step.x(), step.y())) >= 0) return new Choice(step.move(), "eating");
            toFurthest = step.move();
            for (Step near : neighbours(view, step.x(), step.y())) queue.add(new Step(step.move(), near.x(), near.y()));
        }
        return new Choice(toFurthest, "fleeing");
    }

    // Nothing from here on needs changing.

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Json message = new JsonReader(line).read();
            if (!message.get("type").text().equals("turn")) continue;
            Choice choice = choose(message.get("view"));
            System.out.println("{\"turn\":" + message.get("turn").integer() + ",\"move\":\"" + choice.move()
                    + "\",\"thoughts\":{\"mode\":\"" + choice.mode() + "\"}}");
            System.out.flush();
        }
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

    /** Reads JSON as Pacgum writes it: valid, and with no space between its parts. */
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
            StringBuilder text = new StringBuilder();
            if (skip('"')) {
                while (!skip('"')) text.append(skip('\\') ? readEscape() : line.charAt(at++));
            } else {
                while (",]}".indexOf(line.charAt(at)) < 0) text.append(line.charAt(at++));
            }
            return new Json(null, null, text.toString());
        }

        private char readEscape() {
            if (!skip('u')) return "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(line.charAt(at++)));
            at += 4;
            return (char) Integer.parseInt(line.substring(at - 4, at), 16);
        }

        private boolean skip(char expected) {
            boolean isThere = line.charAt(at) == expected;
            if (isThere) at++;
            return isThere;
        }
    }
}
