package java.beans;

/** Something that is told when a property has changed. */
public interface PropertyChangeListener {
    void propertyChange(PropertyChangeEvent event);
}
