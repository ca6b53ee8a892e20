package io.github.chessvision.cli;

import io.github.chessvision.analysis.Analysis;
import io.github.chessvision.analysis.EngineException;
import io.github.chessvision.analysis.Search;
import io.github.chessvision.analysis.UciEngine;
import io.github.chessvision.core.chess.Position;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An engine that starts when it is first asked, and starts afresh after it has died. */
public final class EngineSeat implements AutoCloseable {
    private final Supplier<UciEngine> starter;
    private final Search search;
    private @Nullable UciEngine engine;

    EngineSeat(Supplier<UciEngine> starter, Search search) {
        this.starter = starter;
        this.search = search;
    }

    synchronized UciEngine start() {
        if (engine == null) {
            engine = starter.get();
        }
        return engine;
    }

    public synchronized Analysis analyse(Position position) {
        Position legal = UciEngine.searchable(position);
        try {
            return start().analyse(legal, search);
        } catch (EngineException e) {
            engine = null;
            throw e;
        }
    }

    @Override
    public synchronized void close() {
        if (engine != null) {
            engine.close();
        }
    }
}
