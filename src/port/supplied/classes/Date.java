package java.util;

import java.time.*;

/** A moment, to the millisecond. `LocalInstant`, `LocalDateTime` and `ShowAsDate` are rows of the port's own. */
public class Date implements Comparable<Date> {
    private long milliseconds;

    public Date() { this(System.currentTimeMillis()); }

    public Date(long milliseconds) { this.milliseconds = milliseconds; }

    public Date(int year, int month, int day) {
        this(LocalDate.of(1900 + year, 1, 1).plusMonths(month).plusDays(day - 1).atStartOfDay().LocalInstant().toEpochMilli());
    }

    public long getTime() { return milliseconds; }

    public void setTime(long time) { milliseconds = time; }

    public Instant toInstant() { return Instant.ofEpochMilli(milliseconds); }

    public int getYear() { return toInstant().LocalDateTime().getYear() - 1900; }

    public int getMonth() { return toInstant().LocalDateTime().getMonthValue() - 1; }

    public int getDate() { return toInstant().LocalDateTime().getDayOfMonth(); }

    public boolean before(Date other) { return milliseconds < other.milliseconds; }

    public boolean after(Date other) { return milliseconds > other.milliseconds; }

    public int compareTo(Date other) { return Long.compare(milliseconds, other.milliseconds); }

    public boolean equals(Object other) { return other instanceof Date date && milliseconds == date.milliseconds; }

    public int hashCode() { return Long.hashCode(milliseconds); }

    public String toString() { return toInstant().ShowAsDate(); }
}
