package org.json;

import java.util.*;

/** Values in a row. */
public class JSONArray implements Iterable<Object> {
    final List<Object> values = new ArrayList<>();

    public JSONArray() {}

    public JSONArray(String text) { new JSONText(text).fill(this); }

    public JSONArray(Collection<?> items) {
        for (Object item : items) {
            if (!JSONText.isValue(item)) {
                SuppliedClass.stop("turning an object into JSON through its getters");
            }
            values.add(item);
        }
    }

    public JSONArray put(Object value) {
        values.add(value);
        return this;
    }

    public int length() { return values.size(); }

    public boolean isEmpty() { return values.isEmpty(); }

    public Iterator<Object> iterator() { return values.iterator(); }

    public Object get(int index) {
        if (index < 0 || index >= values.size() || values.get(index) == null) {
            throw new JSONException("JSONArray[" + index + "] not found.");
        }
        return values.get(index);
    }

    public String getString(int index) { return JSONText.toText(get(index), "JSONArray[" + index + "]"); }

    public int getInt(int index) { return JSONText.toInt(get(index), "JSONArray[" + index + "]"); }

    public long getLong(int index) { return JSONText.toLong(get(index), "JSONArray[" + index + "]"); }

    public double getDouble(int index) { return JSONText.toDouble(get(index), "JSONArray[" + index + "]"); }

    public boolean getBoolean(int index) { return JSONText.toBoolean(get(index), "JSONArray[" + index + "]"); }

    public JSONObject getJSONObject(int index) { return JSONText.toJSONObject(get(index), "JSONArray[" + index + "]"); }

    public JSONArray getJSONArray(int index) { return JSONText.toJSONArray(get(index), "JSONArray[" + index + "]"); }

    public String toString() { return toString(0); }

    public String toString(int step) { return JSONText.write(this, step, 0); }
}
