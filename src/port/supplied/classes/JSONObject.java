package org.json;

import java.util.*;

/** Values by their names. */
public class JSONObject {
    final Map<String, Object> values = new HashMap<>();

    public JSONObject() {}

    public JSONObject(String text) { new JSONText(text).fill(this); }

    public JSONObject put(String key, Object value) {
        if (value == null) {
            values.remove(key);
        } else {
            values.put(key, value);
        }
        return this;
    }

    public JSONObject put(String key, Collection<?> items) { return put(key, new JSONArray(items)); }

    public boolean has(String key) { return values.containsKey(key); }

    public int length() { return values.size(); }

    public boolean isEmpty() { return values.isEmpty(); }

    public Set<String> keySet() { return values.keySet(); }

    public Object get(String key) {
        if (!values.containsKey(key)) {
            throw new JSONException("JSONObject[" + JSONText.quote(key) + "] not found.");
        }
        return values.get(key);
    }

    public String getString(String key) { return JSONText.toText(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public int getInt(String key) { return JSONText.toInt(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public long getLong(String key) { return JSONText.toLong(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public double getDouble(String key) { return JSONText.toDouble(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public boolean getBoolean(String key) { return JSONText.toBoolean(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public JSONObject getJSONObject(String key) { return JSONText.toJSONObject(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public JSONArray getJSONArray(String key) { return JSONText.toJSONArray(get(key), "JSONObject[" + JSONText.quote(key) + "]"); }

    public String toString() { return toString(0); }

    public String toString(int step) { return JSONText.write(this, step, 0); }
}
