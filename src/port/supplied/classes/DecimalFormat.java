package java.text;

/** Shows a number by a pattern such as {@code $#,##0.00}, as in English. */
public class DecimalFormat {
    private String prefix = "";
    private String suffix = "";
    private int wholeDigits;
    private int groupSize;
    private int fewestPlaces;
    private int mostPlaces;

    public DecimalFormat(String pattern) {
        String digits = "";
        for (char sign : pattern.toCharArray()) {
            if ("#0,.".indexOf(sign) >= 0 && suffix.isEmpty()) {
                digits += sign;
            } else if ("#0,.;'E-\u00a4\u2030".indexOf(sign) >= 0) {
                SuppliedClass.stop("this pattern of a `DecimalFormat`");
            } else if (digits.isEmpty()) {
                prefix += sign;
            } else {
                suffix += sign;
            }
        }
        int point = digits.contains(".") ? digits.indexOf('.') : digits.length();
        String whole = digits.substring(0, point);
        String places = digits.substring(Math.min(point + 1, digits.length()));
        if (digits.isEmpty() || digits.endsWith(".") || places.contains(".") || places.contains(",") || places.contains("#0")
                || whole.replace(",", "").contains("0#") || whole.endsWith(",")) {
            SuppliedClass.stop("this pattern of a `DecimalFormat`");
        }
        // A pattern with a point and no zero has one whole digit.
        boolean hasNoZero = !digits.contains("0") && !places.isEmpty();
        wholeDigits = hasNoZero && !whole.isEmpty() ? 1 : whole.replace(",", "").replace("#", "").length();
        groupSize = whole.contains(",") ? whole.length() - whole.lastIndexOf(',') - 1 : 0;
        fewestPlaces = hasNoZero && whole.isEmpty() ? 1 : places.replace("#", "").length();
        mostPlaces = places.length();
    }

    public String format(double number) {
        double size = Math.abs(number) * ((prefix + suffix).contains("%") ? 100 : 1);
        // Java shows no more digits than a `double` really has.
        if (!(size < Math.pow(10, 15 - mostPlaces))) {
            SuppliedClass.stop("a `DecimalFormat` of so large a number");
        }
        String rounded = SuppliedClass.halfToEven(size, mostPlaces);
        String places = rounded.substring(rounded.length() - mostPlaces);
        while (places.length() > fewestPlaces && places.endsWith("0")) {
            places = places.substring(0, places.length() - 1);
        }
        String whole = rounded.substring(0, mostPlaces > 0 ? rounded.indexOf('.') : rounded.length());
        if (whole.equals("0") && !places.isEmpty()) {
            whole = "";
        }
        whole = "0".repeat(Math.max(wholeDigits - whole.length(), 0)) + whole;
        for (int at = whole.length() - groupSize; groupSize > 0 && at > 0; at -= groupSize) {
            whole = whole.substring(0, at) + "," + whole.substring(at);
        }
        String sign = number < 0 || 1 / number < 0 ? "-" : "";
        return sign + prefix + whole + (places.isEmpty() ? "" : "." + places) + suffix;
    }
}
