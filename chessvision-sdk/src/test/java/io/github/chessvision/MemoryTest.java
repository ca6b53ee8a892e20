package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.core.image.Point;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.opencv.BufferedImages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Short by default; docs/embedding.md gives the command for the long run. */
@EnabledOnOs(OS.LINUX)
class MemoryTest {
    private static final int READS = Integer.getInteger("chessvision.reads", 500);
    private static final int CYCLES = Integer.getInteger("chessvision.cycles", 25);

    /** One leaked picture a read, or one net a cycle, is several times this even in the short run. */
    private static final long MOST_GROWTH_MB = 30;

    @Test
    void residentMemoryIsFlatOverReadsAndOverInstances() throws Exception {
        String printed = ChildJvm.run(
                MemoryTest.class,
                Set.of(),
                "-Xms64m",
                "-Xmx64m",
                "-XX:+AlwaysPreTouch",
                "-Dchessvision.reads=" + READS,
                "-Dchessvision.cycles=" + CYCLES);
        System.out.print(printed);

        List<Long> growths = Pattern.compile("grew by (-?\\d+)")
                .matcher(printed)
                .results()
                .map(growth -> Long.parseLong(growth.group(1)))
                .toList();
        assertThat(growths).hasSize(2).allSatisfy(growth -> assertThat(growth).isLessThan(MOST_GROWTH_MB));
    }

    public static void main(String[] args) throws IOException {
        byte[] png = Samples.png(Samples.OPERA);
        byte[] jpeg = BufferedImages.encode(Samples.image(Samples.OPERA), "jpeg");
        byte[] blank = BufferedImages.encode(Samples.blank(200, 200), "png");
        ReadOptions outside = ReadOptions.DEFAULT.withCorners(
                List.of(new Point(900, 0), new Point(999, 0), new Point(999, 99), new Point(900, 99)));
        try (ChessVision vision = ChessVision.create()) {
            measure(READS, "reads", i -> {
                switch (i % 5) {
                    case 0 -> assertThat(vision.read(png)).hasSize(1);
                    case 1 -> assertThat(vision.read(jpeg)).hasSize(1);
                    case 2 -> assertThat(vision.read(blank)).isEmpty();
                    case 3 ->
                        assertThatThrownBy(() -> vision.read(jpeg, outside))
                                .isInstanceOf(UnreadableInputException.class);
                    default ->
                        assertThatThrownBy(() -> vision.read(Arrays.copyOf(png, 5000)))
                                .isInstanceOf(UnreadableInputException.class);
                }
            });
        }
        measure(CYCLES, "cycles", i -> {
            try (ChessVision vision = ChessVision.create()) {
                assertThat(vision.read(png)).hasSize(1);
            }
        });
    }

    private static void measure(int count, String what, IntConsumer step) throws IOException {
        IntStream.range(0, count / 5).forEach(step);
        long warm = residentMegabytes();
        IntStream.range(count / 5, count).forEach(step);
        System.out.println(count + " " + what + ": " + warm + " MB after the first fifth, then grew by "
                + (residentMegabytes() - warm) + " MB");
    }

    private static long residentMegabytes() throws IOException {
        return Long.parseLong(
                        Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1"))
                >> 10;
    }
}
