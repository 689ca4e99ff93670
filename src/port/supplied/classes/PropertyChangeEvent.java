package java.beans;

/** One change of one property. */
public class PropertyChangeEvent {
    private final Object source;
    final String propertyName;
    final Object oldValue;
    final Object newValue;

    public PropertyChangeEvent(Object source, String propertyName, Object oldValue, Object newValue) {
        this.source = source;
        this.propertyName = propertyName;
        this.oldValue = oldValue;
        this.newValue = newValue;
    }

    public Object getSource() { return source; }

    public String getPropertyName() { return propertyName; }

    public Object getOldValue() { return oldValue; }

    public Object getNewValue() { return newValue; }
}
