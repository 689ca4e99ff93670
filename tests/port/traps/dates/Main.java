import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class Main {
    record Loan(String title, LocalDate due) {}

    static class Book {
        LocalDate returned;

        @Override
        public int hashCode() {
            return Objects.hash(returned);
        }
    }

    public static void main(String[] args) {
        LocalDate day = LocalDate.of(2024, 1, 31);
        for (int count = -13; count < 30; count += 14) {
            LocalDate later = day.plusMonths(count);
            System.out.println(later + " " + later.minusYears(count) + " " + day.plusWeeks(count).minusDays(1));
            System.out.println(ChronoUnit.DAYS.between(day, later) + " " + later.isBefore(day) + " " + later.hashCode());
            System.out.println(later.getYear() + later.getMonthValue() + later.getDayOfYear() + later.lengthOfMonth());
        }
        for (int month = 0; month < 5; month += 2) {
            for (int date = 29; date < 33; date++) {
                try {
                    System.out.println(LocalDate.of(2023, month, date));
                } catch (DateTimeException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
        String[] texts = {"2024-02-29", "2023-02-29", "", "24-1-1", "2024/01/01", "2024-1-01", "2024-01-1", "2024-01-011", "20240-01-01", "2024-13-01"};
        for (String text : texts) {
            try {
                System.out.println(LocalDate.parse(text));
            } catch (DateTimeParseException e) {
                System.out.println(e.getMessage());
            }
        }
        for (int days = -430; days < 430; days += 27) {
            Period age = Period.between(day, day.plusDays(days));
            Period back = Period.between(day.plusDays(days), day.minusDays(3));
            System.out.println(age.getYears() + " " + age.getMonths() + " " + age.getDays() + " " + back.getMonths() + " " + back.getDays());
        }
        List<Loan> loans = new ArrayList<>(List.of(new Loan("B", day.plusDays(1)), new Loan("A", day)));
        loans.sort(Comparator.comparing(Loan::due));
        System.out.println(loans + " " + day.equals(loans.get(0).due()) + " " + new Book().hashCode());
        System.out.println(LocalDate.now().isAfter(day));
    }
}
