package io.github.chessvision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.chessvision.batch.InOrder;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.opencv.BufferedImages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class ConcurrencyTest {
    private static final int THREADS = 16;

    @Test
    void sixteenThreadsGiveTheAnswersOfOne() {
        Random random = new Random(1);
        List<byte[]> pictures = new ArrayList<>(List.of(BufferedImages.encode(Samples.page(), "jpeg")));
        for (int i = 0; i < 15; i++) {
            pictures.add(Samples.png(
                    Placement.ofLabels(cell -> random.nextInt(3) == 0 ? random.nextInt(Placement.LABELS) : 0)));
        }
        List<byte[]> batch =
                Collections.nCopies(6, pictures).stream().flatMap(List::stream).toList();
        try (ChessVision vision = ChessVision.create()) {
            // The threads come first, so that they also race to load the nets.
            List<List<Reading>> together = new ArrayList<>();
            InOrder.map(batch.iterator(), THREADS, vision::read, together::add);
            List<List<Reading>> alone = pictures.stream().map(vision::read).toList();

            assertThat(alone)
                    .allSatisfy(boards -> assertThat(boards).isNotEmpty())
                    .doesNotHaveDuplicates();
            assertThat(together)
                    .isEqualTo(Collections.nCopies(6, alone).stream()
                            .flatMap(List::stream)
                            .toList());
        }
    }

    @Test
    void closingDuringReadsEndsEachWithAnException() throws InterruptedException {
        byte[] png = Samples.png(Samples.OPERA);
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        for (int round = 0; round < 3; round++) {
            ChessVision vision = ChessVision.create();
            CountDownLatch underWay = new CountDownLatch(THREADS);
            List<Future<?>> readers = new ArrayList<>();
            for (int i = 0; i < THREADS; i++) {
                readers.add(pool.submit(() -> {
                    while (vision.read(png).get(0).placement().equals(Samples.OPERA)) {
                        underWay.countDown();
                    }
                }));
            }
            underWay.await();
            vision.close();

            assertThat(readers).allSatisfy(reader -> assertThatThrownBy(reader::get)
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("closed"));
        }
        pool.shutdown();
    }

    @Test
    void aClosedInstanceRefusesWorkAndClosesAgain() {
        ChessVision vision = ChessVision.create();
        vision.close();
        vision.close();

        assertThatThrownBy(() -> vision.read(Samples.image(Samples.OPERA))).isInstanceOf(IllegalStateException.class);
    }
}
