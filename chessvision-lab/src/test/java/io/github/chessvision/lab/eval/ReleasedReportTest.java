package io.github.chessvision.lab.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReleasedReportTest {
    @Test
    void anEvaluationOfFormat1OpensAsTheFirstReleaseWroteIt() {
        Path report =
                Path.of(System.getProperty("chessvision.root"), "chessvision-lab/src/test/resources/evaluation-1.json");
        assertThat(JsonReport.exactBoards(report)).isEqualTo(Map.of("set/sample.png", true, "set/photo.jpg", false));
    }
}
