package java.util;

/** An event, which knows where it comes from. */
public class EventObject {
    protected Object source;

    public EventObject(Object source) {
        if (source == null) {
            throw new IllegalArgumentException("null source");
        }
        this.source = source;
    }

    public Object getSource() { return source; }
}
