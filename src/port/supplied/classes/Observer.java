package java.util;

/** Something that is told when an `Observable` has changed. */
public interface Observer {
    void update(Observable source, Object argument);
}
