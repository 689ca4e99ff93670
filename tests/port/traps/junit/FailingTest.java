import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;

/** JUnit fails each of these tests, so none may pass when it is ported. */
interface Contract {
    @Test
    default void fromAnInterface() { fail(); }
}

class FailingTest implements Contract {
    static int calls;

    static String counted() { return "call " + ++calls; }

    @RepeatedTest(3)
    void thirdTime() { assertTrue(++calls < 3); }

    @Test
    void arraysInLists() { assertEquals(List.of(new int[] {1}), List.of(new int[] {1})); }

    @Test
    void listAndQueue() { assertEquals(List.of(1), new ArrayDeque<Integer>(List.of(1))); }

    @Test
    void intsAndLongs() { assertEquals(List.of(1), List.of(1L)); }

    @Test
    void twoZeros() { assertArrayEquals(new double[] {0.0}, new double[] {-0.0}); }

    @Test
    void messageWithAnEffect() {
        int before = calls;
        assertTrue(true, counted());
        assertEquals(before, calls);
    }

    @AfterAll
    static void atTheEnd() { fail(); }
}

class TeardownTest {
    @AfterEach
    void check() { fail(); }

    @Test
    void earlyReturn() {
        if (FailingTest.calls >= 0) return;
        FailingTest.calls++;
    }
}

class OuterTest {
    static boolean isSetUp;

    @BeforeEach
    void setUp() { isSetUp = true; }

    @Nested
    class Inner {
        @Test
        void outerSetUpRuns() { assertFalse(isSetUp); }
    }
}
