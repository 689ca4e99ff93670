// Source that is not UTF-8. This file is ISO-8859-1 (javac -encoding ISO-8859-1).
// Right answer: types Hafen and Möwe. Hafen -> Möwe (gäste, *) and Hafen -> Möwe (erste, 1):
// the second field spells the same type with a Unicode escape. The file is never skipped in silence.
class Möwe {}

public class Hafen {
    Möwe[] gäste;
    M\u00f6we erste;
}
