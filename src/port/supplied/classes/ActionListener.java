package java.awt.event;

/** Something that is told when a button is pressed. */
public interface ActionListener {
    void actionPerformed(ActionEvent event);
}
