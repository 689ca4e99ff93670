package java.util;

import java.time.*;

/** A moment in the local time zone. */
public class Calendar {
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_YEAR = 6;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;

    private long milliseconds = System.currentTimeMillis();

    public static Calendar getInstance() { return new Calendar(); }

    public Date getTime() { return new Date(milliseconds); }

    public void setTime(Date date) { milliseconds = date.getTime(); }

    public long getTimeInMillis() { return milliseconds; }

    public int get(int field) {
        LocalDateTime local = Instant.ofEpochMilli(milliseconds).LocalDateTime();
        return switch (field) {
            case YEAR -> local.getYear();
            case MONTH -> local.getMonthValue() - 1;
            case DAY_OF_MONTH -> local.getDayOfMonth();
            case DAY_OF_YEAR -> local.getDayOfYear();
            case HOUR_OF_DAY -> local.getHour();
            case MINUTE -> local.getMinute();
            case SECOND -> local.getSecond();
            default -> {
                SuppliedClass.stop("this field of a `Calendar`");
                yield 0;
            }
        };
    }
}
