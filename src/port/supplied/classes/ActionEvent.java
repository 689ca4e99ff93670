package java.awt.event;

import java.util.EventObject;

/** The press of a button. */
public class ActionEvent extends EventObject {
    public static final int ACTION_PERFORMED = 1001;

    private final int id;
    private final String command;

    public ActionEvent(Object source, int id, String command) {
        super(source);
        this.id = id;
        this.command = command;
    }

    public int getID() { return id; }

    public String getActionCommand() { return command; }
}
