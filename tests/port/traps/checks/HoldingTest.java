import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.hamcrest.CoreMatchers.is;
import static org.junit.Assert.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import org.hamcrest.MatcherAssert;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

/** JUnit passes each of these tests. `BrokenTest` has a twin of each that differs in one value. */
class HoldingTest {
    final List<Integer> sizes = List.of(3, 1, 3);

    @Test
    void containsEach() { assertThat(sizes).contains(1, 3); }

    @Test
    void containsExactly() { assertThat(sizes).containsExactly(3, 1, 3); }

    @Test
    void containsInAnyOrder() { assertThat(sizes).containsExactlyInAnyOrder(1, 3, 3); }

    @Test
    void containsOnly() { assertThat(sizes).containsOnly(1, 3); }

    @Test
    void isDistinct() { assertThat(List.of(1, 2)).doesNotHaveDuplicates(); }

    @Test
    void isNear() { assertThat(0.5).isCloseTo(0.25, within(0.25)); }

    @Test
    void messageOfJunit4() { assertTrue("it comes first", true); }

    @Test
    void chain() { assertThat("Pebble").isNotEmpty().startsWith("Peb").hasSize(6); }

    @Test
    void thrown() {
        assertThatThrownBy(() -> Shelf.of(-1))
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessage("size -1");
    }

    @Test
    void matchers() { MatcherAssert.assertThat(sizes.size(), Matchers.allOf(Matchers.greaterThan(2), Matchers.not(is(4)))); }

    @Test
    void matchedItems() { MatcherAssert.assertThat(sizes, Matchers.containsInAnyOrder(3, 3, 1)); }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4})
    void values(int size) { assertEquals(0, size % 2); }

    @ParameterizedTest
    @CsvSource({"ab, 2", "'a, b', 4", "'', 0"})
    void rows(String text, int length) { assertEquals(length, text.length()); }

    @Test
    void folder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("note.txt"), "ice");
        assertEquals("ice", Files.readString(folder.resolve("note.txt")));
    }

    @Test
    void streams() {
        PrintStream before = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream("21\n".getBytes()));
        System.setOut(new PrintStream(printed));
        Shelf.twice();
        System.setOut(before);
        assertEquals("42", printed.toString().trim());
    }
}
