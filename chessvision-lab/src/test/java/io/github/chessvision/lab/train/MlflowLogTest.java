package io.github.chessvision.lab.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.mlflow.api.proto.Service;
import org.mlflow.tracking.MlflowClient;

/** Logs to a real MLflow server, started on loopback. */
@EnabledIf(value = "isInstalled", disabledReason = "mlflow is not on PATH")
class MlflowLogTest {
    @TempDir
    Path folder;

    static boolean isInstalled() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(path -> new File(path, "mlflow").canExecute());
    }

    @Test
    @Timeout(180)
    void settingsFiguresAndTheEndReachTheServer() throws IOException, InterruptedException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path output = folder.resolve("server.log");
        ProcessBuilder command = new ProcessBuilder(
                        "mlflow", "server", "--host", "127.0.0.1", "--port", Integer.toString(port), "--workers", "1")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        command.environment().put("DO_NOT_TRACK", "true");
        Process server = command.start();
        URI address = URI.create("http://127.0.0.1:" + port);
        try (MlflowClient client = new MlflowClient(address.toString())) {
            while (!Files.readString(output).contains("Booting worker")) {
                assertThat(server.waitFor(200, TimeUnit.MILLISECONDS))
                        .as(Files.readString(output))
                        .isFalse();
            }
            Loss loss = new Loss(new float[0]);
            loss.add("loss", 2.5);
            Figures figures = new Figures();
            figures.add(loss);
            try (MlflowLog log = new MlflowLog(address, Path.of("runs/first"), Map.of("rate", "0.02"))) {
                log.add(new Checkpoint(40, figures, Map.of("Bob's set (2)", figures)));
                log.finish();
            }
            String experiment =
                    client.getExperimentByName("chessvision").orElseThrow().getExperimentId();
            Service.Run run =
                    client.getRun(client.listRunInfos(experiment).get(0).getRunId());
            assertThat(run.getInfo().getStatus()).isEqualTo(Service.RunStatus.FINISHED);
            assertThat(run.getData().getParamsList())
                    .extracting(Service.Param::getValue)
                    .containsExactly("0.02");
            assertThat(run.getData().getMetricsList())
                    .hasSize(3)
                    .allMatch(metric -> metric.getStep() == 40 && metric.getValue() == 2.5);
        } finally {
            server.descendants().forEach(ProcessHandle::destroyForcibly);
            server.destroyForcibly().waitFor();
        }
    }
}
