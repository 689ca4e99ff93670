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

/** JUnit fails each of these tests. */
class BrokenTest {
    final List<Integer> sizes = List.of(3, 1, 3);

    @Test
    void containsEach() { assertThat(sizes).contains(1, 2); }

    @Test
    void containsExactly() { assertThat(sizes).containsExactly(3, 3, 1); }

    @Test
    void containsInAnyOrder() { assertThat(sizes).containsExactlyInAnyOrder(1, 1, 3); }

    @Test
    void containsOnly() { assertThat(sizes).containsOnly(3); }

    @Test
    void isDistinct() { assertThat(List.of(2, 2)).doesNotHaveDuplicates(); }

    @Test
    void isNear() { assertThat(0.5).isCloseTo(0.25, within(0.24)); }

    @Test
    void messageOfJunit4() { assertTrue("it comes first", false); }

    @Test
    void chain() { assertThat("Pebble").isNotEmpty().startsWith("Peb").hasSize(5); }

    @Test
    void thrown() {
        assertThatThrownBy(() -> Shelf.of(-1))
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessage("size");
    }

    @Test
    void matchers() { MatcherAssert.assertThat(sizes.size(), Matchers.allOf(Matchers.greaterThan(2), Matchers.not(is(3)))); }

    @Test
    void matchedItems() { MatcherAssert.assertThat(sizes, Matchers.containsInAnyOrder(3, 1)); }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5})
    void values(int size) { assertEquals(0, size % 2); }

    @ParameterizedTest
    @CsvSource({"ab, 3", "'a, b', 3", "'', 2"})
    void rows(String text, int length) { assertEquals(length, text.length()); }

    @Test
    void folder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("note.txt"), "ice");
        assertEquals("Ice", Files.readString(folder.resolve("note.txt")));
    }

    @Test
    void streams() {
        PrintStream before = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream("21\n".getBytes()));
        System.setOut(new PrintStream(printed));
        Shelf.twice();
        System.setOut(before);
        assertEquals("21", printed.toString().trim());
    }
}
