package java.util;

/** The moment at which it was made. */
public class Calendar {
    private final long milliseconds = System.currentTimeMillis();

    public static Calendar getInstance() { return new Calendar(); }

    public Date getTime() { return new Date(milliseconds); }

    public long getTimeInMillis() { return milliseconds; }
}
