package org.json;

/** A value that is missing or is of another type, or a text that is not JSON. */
public class JSONException extends RuntimeException {
    public JSONException(String message) { super(message); }
}
