package org.json;

import java.util.*;

/** Reads and writes JSON. org.json accepts much that is not JSON, and such a text stops here. */
class JSONText {
    private final String text;
    private int position;

    JSONText(String text) { this.text = text; }

    void fill(JSONObject object) {
        if (!skip('{')) {
            throw new JSONException("(not Java's words) an object must begin with `{`");
        }
        if (!skip('}')) {
            do {
                String key = readString();
                require(skip(':') && !object.values.containsKey(key));
                object.values.put(key, readValue());
            } while (skip(','));
            require(skip('}'));
        }
    }

    void fill(JSONArray array) {
        if (!skip('[')) {
            throw new JSONException("(not Java's words) an array must begin with `[`");
        }
        if (!skip(']')) {
            do {
                array.values.add(readValue());
            } while (skip(','));
            require(skip(']'));
        }
    }

    private static void require(boolean isPorted) {
        if (!isPorted) {
            SuppliedClass.stop("JSON with a mistake, a null or an unusual number in it");
        }
    }

    /** The next character that is not a space. */
    private char peek() {
        while (position < text.length() && text.charAt(position) <= ' ') {
            position++;
        }
        return position < text.length() ? text.charAt(position) : '\0';
    }

    private boolean skip(char mark) {
        boolean isNext = peek() == mark;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private Object readValue() {
        if (peek() == '{') {
            JSONObject object = new JSONObject();
            fill(object);
            return object;
        } else if (peek() == '[') {
            JSONArray array = new JSONArray();
            fill(array);
            return array;
        } else if (peek() == '"') {
            return readString();
        }
        int start = position;
        while (position < text.length() && ",]} \t\r\n".indexOf(text.charAt(position)) < 0) {
            position++;
        }
        String word = text.substring(start, position);
        if (word.equals("true") || word.equals("false")) {
            return word.equals("true");
        }
        require(!word.isEmpty() && word.length() < 19 && "-0123456789".indexOf(word.charAt(0)) >= 0);
        if (word.contains(".") || word.contains("e") || word.contains("E")) {
            return Double.parseDouble(word);
        }
        long number = Long.parseLong(word);
        if (number == (int) number) {
            return (int) number;
        }
        return number;
    }

    private String readString() {
        require(skip('"'));
        StringBuilder read = new StringBuilder();
        while (true) {
            require(position < text.length());
            char next = text.charAt(position++);
            if (next == '"') {
                return read.toString();
            } else if (next != '\\') {
                read.append(next);
            } else if (text.charAt(position) == 'u') {
                read.append((char) Integer.parseInt(text.substring(position + 1, position + 5), 16));
                position += 5;
            } else {
                int escape = "\"\\/bfnrt".indexOf(text.charAt(position++));
                require(escape >= 0);
                read.append("\"\\/\b\f\n\r\t".charAt(escape));
            }
        }
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            int escape = "\"\\\b\f\n\r\t".indexOf(letter);
            if (escape >= 0) {
                quoted.append('\\').append("\"\\bfnrt".charAt(escape));
            } else if (letter < ' ' || letter >= 0x80 && letter < 0xa0 || letter >= 0x2000 && letter < 0x2100) {
                quoted.append(String.format("\\u%04x", (int) letter));
            } else {
                quoted.append(letter);
            }
        }
        return quoted.toString().replace("</", "<\\/") + "\"";
    }

    static boolean isValue(Object value) {
        return value instanceof String || isPlain(value) || value instanceof JSONObject || value instanceof JSONArray;
    }

    private static boolean isPlain(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Double || value instanceof Float || value instanceof Boolean;
    }

    /** The lines inside an object or an array are indented by `step` more than its own `indent`. */
    static String write(Object value, int step, int indent) {
        List<String> parts = new ArrayList<>();
        if (value instanceof JSONObject object) {
            int inner = object.values.size() == 1 ? indent : indent + step;
            for (String key : object.values.keySet()) {
                parts.add(quote(key) + (step > 0 ? ": " : ":") + write(object.values.get(key), step, inner));
            }
            return "{" + join(parts, step, indent) + "}";
        } else if (value instanceof JSONArray array) {
            int inner = array.values.size() == 1 ? indent : indent + step;
            for (Object item : array.values) {
                parts.add(write(item, step, inner));
            }
            return "[" + join(parts, step, indent) + "]";
        }
        String shown = "" + value;
        require(!isPlain(value) || !shown.endsWith("NaN") && !shown.endsWith("Infinity"));
        if (isPlain(value) && shown.endsWith(".0")) {
            return shown.substring(0, shown.length() - 2);
        }
        return value == null || isPlain(value) ? shown : quote(shown);
    }

    private static String join(List<String> parts, int step, int indent) {
        if (step == 0 || parts.size() < 2) {
            return String.join(",", parts);
        }
        String start = "\n" + " ".repeat(indent + step);
        return start + String.join("," + start, parts) + "\n" + " ".repeat(indent);
    }

    private static JSONException wrongType(String place) {
        return new JSONException("(not Java's words) " + place + " is of another type");
    }

    static String toText(Object value, String place) {
        if (value instanceof String text) {
            return text;
        }
        throw wrongType(place);
    }

    static double toDouble(Object value, String place) {
        try {
            return Double.parseDouble("" + value);
        } catch (NumberFormatException error) {
            throw wrongType(place);
        }
    }

    static long toLong(Object value, String place) {
        if (value instanceof Double || value instanceof Float) {
            return (long) toDouble(value, place);
        }
        try {
            return Long.parseLong("" + value);
        } catch (NumberFormatException error) {
            throw wrongType(place);
        }
    }

    static int toInt(Object value, String place) { return (int) toLong(value, place); }

    static boolean toBoolean(Object value, String place) {
        String word = "" + value;
        if (!word.equalsIgnoreCase("true") && !word.equalsIgnoreCase("false")) {
            throw wrongType(place);
        }
        return word.equalsIgnoreCase("true");
    }

    static JSONObject toJSONObject(Object value, String place) {
        if (value instanceof JSONObject object) {
            return object;
        }
        throw wrongType(place);
    }

    static JSONArray toJSONArray(Object value, String place) {
        if (value instanceof JSONArray array) {
            return array;
        }
        throw wrongType(place);
    }
}
