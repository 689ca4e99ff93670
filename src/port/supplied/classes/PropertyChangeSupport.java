package java.beans;

import java.util.*;

/** The listeners of one object. */
public class PropertyChangeSupport {
    private final Object source;
    private final List<PropertyChangeListener> listeners = new ArrayList<>();
    private final Map<String, List<PropertyChangeListener>> byProperty = new HashMap<>();

    public PropertyChangeSupport(Object source) { this.source = Objects.requireNonNull(source); }

    public void addPropertyChangeListener(PropertyChangeListener listener) {
        if (listener != null) {
            listeners.add(listener);
        }
    }

    public void addPropertyChangeListener(String property, PropertyChangeListener listener) {
        if (listener != null && property != null) {
            byProperty.computeIfAbsent(property, name -> new ArrayList<>()).add(listener);
        }
    }

    public void removePropertyChangeListener(PropertyChangeListener listener) { listeners.remove(listener); }

    public void removePropertyChangeListener(String property, PropertyChangeListener listener) {
        if (property != null && byProperty.containsKey(property)) {
            byProperty.get(property).remove(listener);
        }
    }

    public void firePropertyChange(String property, Object oldValue, Object newValue) {
        firePropertyChange(new PropertyChangeEvent(source, property, oldValue, newValue));
    }

    /** Nobody is told of a value that is equal to the old one. */
    public void firePropertyChange(PropertyChangeEvent event) {
        if (event.oldValue != null && event.newValue != null && event.oldValue.equals(event.newValue)) {
            return;
        }
        List<PropertyChangeListener> waiting = new ArrayList<>(listeners);
        if (event.propertyName != null && byProperty.containsKey(event.propertyName)) {
            waiting.addAll(byProperty.get(event.propertyName));
        }
        for (PropertyChangeListener listener : waiting) {
            listener.propertyChange(event);
        }
    }
}
