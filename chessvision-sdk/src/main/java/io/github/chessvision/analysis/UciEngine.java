package io.github.chessvision.analysis;

import io.github.chessvision.core.chess.Basis;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Move;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Problem;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.chess.Side;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.internal.Rules;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A running chess engine that speaks UCI, such as Stockfish. Thread-safe: searches take turns. */
public final class UciEngine implements AutoCloseable {
    /** How long an engine may stay silent when asked, or overrun its time, before it counts as hung. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** How much longer it may take until its first answer: lc0 loads its net as late as its first search. */
    private static final Duration START_UP = Duration.ofMinutes(1);

    /** The score of a search that was cut short, which comes with a line of one move. */
    private static final Pattern BOUND = Pattern.compile(" (lower|upper)bound\\b");

    private static final Pattern DEPTH = Pattern.compile(" depth (\\d{1,6})\\b");
    private static final Pattern RANK = Pattern.compile(" multipv (\\d{1,3})\\b");
    private static final Pattern SCORE = Pattern.compile(" score (cp|mate) ([-+]?\\d{1,9})\\b");
    private static final Pattern MOVE = Pattern.compile("([a-h][1-8]){2}[nbrq]?");
    private static final PositionInterpreter RULES = new RulesInterpreter();

    private final EngineProcess process;
    private final Duration usualPatience;
    private final String name;
    private final boolean knowsChess960;
    private boolean playsChess960;
    private Duration patience;

    UciEngine(Path program, Duration startUp, Duration patience) {
        this.process = new EngineProcess(program);
        this.usualPatience = patience;
        this.patience = startUp.plus(patience);
        List<String> greeting = exchange("uci", "uciok");
        this.knowsChess960 = greeting.stream().anyMatch(line -> line.startsWith("option name UCI_Chess960 "));
        this.name = greeting.stream()
                .filter(line -> line.startsWith("id name "))
                .map(line -> line.substring("id name ".length()))
                .findFirst()
                .orElse(program.toString());
    }

    /** Returns Stockfish, if it is on the {@code PATH} or where Debian puts it. */
    public static Optional<Path> find() {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "") + File.pathSeparator + "/usr/games";
        return Stream.of(path.split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(new File(folder, "stockfish"), new File(folder, "stockfish.exe")))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /**
     * Starts Stockfish.
     *
     * @throws EngineException saying how to install it, if there is none
     */
    public static UciEngine start() {
        return start(
                find().orElseThrow(
                                () -> new EngineException(
                                        "no chess engine was found: install Stockfish"
                                                + " (apt install stockfish, brew install stockfish, or from stockfishchess.org), or name a UCI engine")));
    }

    /**
     * Starts an engine, given as a file or as a name on the {@code PATH}.
     *
     * @throws EngineException if it does not start or does not speak UCI
     */
    public static UciEngine start(Path program) {
        return new UciEngine(Files.isRegularFile(program) ? program.toAbsolutePath() : program, START_UP, PATIENCE);
    }

    /** Returns the name that the engine gives itself. */
    public String name() {
        return name;
    }

    /**
     * Searches a position. Interrupting the thread ends the engine, with a {@code CancellationException}.
     *
     * @throws IllegalArgumentException with the reasons, if the position is illegal, or has Chess960 castling that the
     *     engine does not know; the engine never sees it
     * @throws EngineException if the engine dies or hangs
     */
    public synchronized Analysis analyse(Position given, Search search) {
        Position position = searchable(given);
        if (Rules.legalMoves(position).isEmpty()) {
            return new Analysis(position, List.of());
        }
        chooseVariant(position);
        process.send("setoption name MultiPV value " + search.lines());
        exchange("isready", "readyok");
        process.send("position fen " + position.fen());
        process.send("go"
                + search.time().map(time -> " movetime " + time.toMillis()).orElse("")
                + (search.depth().isPresent() ? " depth " + search.depth().getAsInt() : ""));
        List<Line> lines = awaitLines(position, search);
        patience = usualPatience;
        return new Analysis(position, lines);
    }

    /**
     * Returns a position as an engine would get it: if its turn is assumed, a side in check is to move.
     *
     * @throws IllegalArgumentException with the reasons, if it is illegal
     */
    public static Position searchable(Position given) {
        Position position = RULES.withTurnFromCheck(given);
        Report report = RULES.interpret(position.withTurn(position.turn(), Basis.GIVEN));
        if (!report.legal()) {
            throw new IllegalArgumentException("the position is illegal: "
                    + report.problems().stream().map(Problem::message).collect(Collectors.joining("; ")));
        }
        return position;
    }

    private void chooseVariant(Position position) {
        boolean chess960 = position.isChess960() && !position.castling().isEmpty();
        if (chess960 && !knowsChess960) {
            throw new IllegalArgumentException(name + " does not play Chess960; give the castling field as -");
        }
        if (chess960 != playsChess960) {
            process.send("setoption name UCI_Chess960 value " + chess960);
            playsChess960 = chess960;
        }
    }

    private List<String> exchange(String command, String answer) {
        process.send(command);
        List<String> lines = new ArrayList<>();
        long deadline = System.nanoTime() + patience.toNanos();
        while (System.nanoTime() < deadline && lines.size() < 10_000) {
            String line =
                    process.next(Duration.ofNanos(deadline - System.nanoTime())).orElse("");
            if (line.equals(answer)) {
                return lines;
            }
            lines.add(line);
        }
        throw process.failure("does not answer '" + command + "' as a UCI engine must");
    }

    private List<Line> awaitLines(Position position, Search search) {
        long start = System.nanoTime();
        long allowed = search.time().map(time -> time.plus(patience).toNanos()).orElse(Long.MAX_VALUE);
        SortedMap<Integer, String> latest = new TreeMap<>();
        Map<String, String> latestOfMove = new HashMap<>();
        while (System.nanoTime() - start < allowed) {
            // A deep search may be silent for long, but the protocol has it answer this at once.
            String line = process.next(usualPatience.dividedBy(4))
                    .or(() -> {
                        process.send("isready");
                        return process.next(patience);
                    })
                    .orElseThrow(() -> process.failure("hangs"));
            if (line.startsWith("bestmove ")) {
                String best = firstMove(line, "bestmove ");
                // A search may end on a move whose last exact line is from an earlier depth.
                latest.put(Integer.MAX_VALUE, latestOfMove.getOrDefault(best, " pv "));
                return lines(position, best, List.copyOf(latest.values()), search);
            } else if (line.startsWith("info ")
                    && line.contains(" pv ")
                    && !line.startsWith("info string")
                    && !BOUND.matcher(line).find()) {
                latest.put(number(RANK, line), line);
                latestOfMove.put(firstMove(line, " pv "), line);
            }
        }
        throw process.failure("has overrun its time");
    }

    private static String firstMove(String line, String keyword) {
        return line.substring(line.indexOf(keyword) + keyword.length()).strip().split(" ", -1)[0];
    }

    private List<Line> lines(Position position, String best, List<String> infos, Search search) {
        Line bare =
                line(position, "", best).orElseThrow(() -> process.failure("answered with an illegal move, " + best));
        List<Line> lines = new ArrayList<>();
        for (String info : infos) {
            line(position, info, info.substring(info.indexOf(" pv ") + " pv ".length()))
                    .filter(line -> lines.stream().noneMatch(other -> sameStart(line, other)))
                    .ifPresent(line -> lines.add(sameStart(line, bare) ? 0 : lines.size(), line));
        }
        if (lines.isEmpty() || !sameStart(lines.get(0), bare)) {
            lines.add(0, bare);
        }
        return lines.subList(0, Math.min(lines.size(), search.lines()));
    }

    private static boolean sameStart(Line one, Line other) {
        return one.moves().get(0).equals(other.moves().get(0));
    }

    /** Keeps a variation as far as it is legal. */
    private static Optional<Line> line(Position start, String info, String variation) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (String word : variation.split(" +", -1)) {
            if (!MOVE.matcher(word).matches() || !Rules.legalMoves(position).contains(Move.parse(word))) {
                break;
            }
            moves.add(Move.parse(word));
            position = position.after(Move.parse(word));
        }
        return moves.isEmpty()
                ? Optional.empty()
                : Optional.of(new Line(
                        moves, Rules.san(Game.of(start, moves)), score(start.turn(), info), number(DEPTH, info)));
    }

    private static Optional<Score> score(Side turn, String info) {
        Matcher score = SCORE.matcher(info);
        if (!score.find()) {
            return Optional.empty();
        }
        int value = Integer.parseInt(score.group(2)) * (turn == Side.WHITE ? 1 : -1);
        return Optional.of(score.group(1).equals("cp") ? new Score.Centipawns(value) : new Score.Mate(value));
    }

    private static int number(Pattern field, String info) {
        Matcher number = field.matcher(info);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    /** Ends the engine's process; a search in progress fails. */
    @Override
    public void close() {
        process.end();
    }
}
