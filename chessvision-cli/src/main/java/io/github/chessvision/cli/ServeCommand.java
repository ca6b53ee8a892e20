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

    @Option(names = "--host", description = "The address to listen on. Default: ${DEFAULT-VALUE}, this computer only.")
    String host = "127.0.0.1";

    @Option(names = "--profile", paramLabel = "FILE", description = "A physical set that 'calibrate' has learnt.")
    @Nullable
    Path profile;

    @Option(names = "--exit-with-parent", description = "Ends when the program that started it ends.")
    boolean withParent;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Parent parent = new Parent();
        InetSocketAddress address = new InetSocketAddress(InetAddress.getByName(host), port);
        try (EngineSeat seat = engine.seat();
                WebServer server = new WebServer(
                        address,
                        new WebApi(
                                session.vision(),
                                seat,
                                Optional.ofNullable(profile).map(Profile::load)))) {
            if (!address.getAddress().isLoopbackAddress()) {
                session.note("anyone who can reach this address can use the page; there is no password");
            }
            session.out.println(server.url());
            if (withParent) {
                parent.awaitEnd();
            } else {
                session.note("serving; press Ctrl+C to stop");
                new CountDownLatch(1).await();
            }
        }
        return 0;
    }
}
