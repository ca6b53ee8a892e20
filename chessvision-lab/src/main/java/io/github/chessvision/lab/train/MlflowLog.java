package io.github.chessvision.lab.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.mlflow.api.proto.Service.CreateRun;
import org.mlflow.api.proto.Service.RunStatus;
import org.mlflow.tracking.MlflowClient;
import org.mlflow.tracking.MlflowClientException;

/** One run on an MLflow server, in the experiment {@code chessvision}. A run that is closed unfinished has failed. */
final class MlflowLog implements AutoCloseable {
    private static final String EXPERIMENT = "chessvision";

    private final URI address;
    private final MlflowClient client;
    private final String run;
    private RunStatus status = RunStatus.FAILED;

    MlflowLog(URI address, Path folder, Map<String, String> settings) {
        this.address = address;
        client = new MlflowClient(address.toString());
        try {
            String experiment = client.getExperimentByName(EXPERIMENT)
                    .map(found -> found.getExperimentId())
                    .orElseGet(() -> client.createExperiment(EXPERIMENT));
            run = client.createRun(CreateRun.newBuilder()
                            .setExperimentId(experiment)
                            .setRunName(String.valueOf(folder.getFileName()))
                            .setStartTime(System.currentTimeMillis())
                            .build())
                    .getRunId();
            settings.forEach((name, value) -> client.logParam(run, name, value));
        } catch (MlflowClientException e) {
            client.close();
            throw failure(e);
        }
    }

    void add(Checkpoint checkpoint) {
        try {
            checkpoint
                    .metrics()
                    .forEach((name, value) -> client.logMetric(
                            run,
                            name.replaceAll("[^\\w/ -]", "_"),
                            value,
                            System.currentTimeMillis(),
                            checkpoint.step()));
        } catch (MlflowClientException e) {
            throw failure(e);
        }
    }

    private UncheckedIOException failure(MlflowClientException cause) {
        return new UncheckedIOException(
                new IOException("cannot log to MLflow at " + address.getHost() + ": " + cause.getMessage(), cause));
    }

    void finish() {
        status = RunStatus.FINISHED;
    }

    @Override
    public void close() {
        try (client) {
            client.setTerminated(run, status);
        } catch (MlflowClientException e) {
            throw failure(e);
        }
    }
}
