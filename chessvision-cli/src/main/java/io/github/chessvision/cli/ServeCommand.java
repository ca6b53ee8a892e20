package io.github.chessvision.cli;

import io.github.chessvision.cli.web.WebApi;
import io.github.chessvision.cli.web.WebServer;
import io.github.chessvision.core.calibrate.Profile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "serve", description = "Starts the local web page.")
final class ServeCommand implements Callable<Integer> {
    @ParentCommand
    ChessVisionCommand session;

    @Mixin
    EngineFlags engine;

    @Option(names = "--port", description = "The port; 0 takes a free one. Default: ${DEFAULT-VALUE}.")
    int port = 8064;

    @Option(
            names = "--host",
            description =
                    "The address to listen on. Default: ${DEFAULT-VALUE}, this computer only. Any other gets a token in its address.")
    String host = "127.0.0.1";

    @Option(names = "--profile", paramLabel = "FILE", description = "A physical set that 'calibrate' has learnt.")
    @Nullable
    Path profile;

    @Option(names = "--exit-with-parent", description = "Ends when the program that started it ends.")
    boolean withParent;

    @Override
    @SuppressWarnings("try")
    public Integer call() throws IOException {
        Parent parent = new Parent();
        InetSocketAddress address = new InetSocketAddress(InetAddress.getByName(host), port);
        try (GracefulStop stop = new GracefulStop();
                EngineSeat seat = engine.seat();
                WebServer server = new WebServer(
                        address,
                        new WebApi(
                                session.vision(),
                                seat,
                                Optional.ofNullable(profile).map(Profile::load)))) {
            session.out.println(server.url());
            server.otherUrls().forEach(url -> session.note("from another device, open " + url));
            if (withParent) {
                parent.awaitEnd();
            } else {
                session.note("serving; press Ctrl+C to stop");
                new CountDownLatch(1).await();
            }
        } catch (InterruptedException e) {
            // Ctrl+C, after which the uploads have now been deleted.
            Thread.currentThread().interrupt();
        }
        return 0;
    }
}
