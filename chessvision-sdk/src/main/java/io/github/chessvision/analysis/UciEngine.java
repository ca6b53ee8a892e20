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
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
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
    private static final String CHESS960 = "UCI_Chess960";
    private static final PositionInterpreter RULES = new RulesInterpreter();

    private final EngineProcess process;
    private final Duration startUp;
    private final Duration usualPatience;
    private final String name;
    private final SortedMap<String, EngineOption> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Guards {@link #searching}, so that a {@code stop} is never sent after the next search's {@code go}. */
    private final Object stopping = new Object();

    /** Whether a {@code bestmove} is still to come. */
    private boolean searching;

    /** How many {@code readyok} are still to come. */
    private int unanswered;

    private boolean playsChess960;
    private Duration patience;

    UciEngine(Path program, Duration startUp, Duration patience) {
        this.process = new EngineProcess(program);
        this.startUp = startUp;
        this.usualPatience = patience;
        this.patience = startUp.plus(patience);
        List<String> greeting;
        try {
            process.send("uci");
            greeting = await("uci", "uciok"::equals);
        } catch (CancellationException e) {
            process.end();
            throw e;
        }
        greeting.forEach(line -> EngineOption.parse(line).ifPresent(option -> options.put(option.name(), option)));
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

    /** Returns the names of the engine's options. */
    public List<String> options() {
        return List.copyOf(options.keySet());
    }

    /**
     * Sets an option, such as {@code Skill Level}, {@code Threads} or {@code Hash}, for all later searches.
     *
     * @param value the value; empty for a button, such as {@code Clear Hash}
     * @throws IllegalArgumentException with what it would take, if the engine has no such option or refuses the value
     */
    public synchronized void setOption(String option, String value) {
        EngineOption declared = options.get(option.strip());
        if (declared == null) {
            throw new IllegalArgumentException(
                    name + " has no option '" + option + "'; it has " + String.join(", ", options.keySet()));
        } else if (Stream.of("MultiPV", CHESS960).anyMatch(declared.name()::equalsIgnoreCase)) {
            throw new IllegalArgumentException(declared.name() + " is set for each search, by its lines and position");
        }
        String command = declared.command(value);
        awaitIdle();
        process.send(command);
        // A larger hash table or another net takes as long as starting does.
        patience = startUp.plus(usualPatience);
    }

    /** Tells the engine that the next search is of another game, so that it forgets what it has found. */
    public synchronized void newGame() {
        awaitIdle();
        process.send("ucinewgame");
    }

    /**
     * Searches a position. Interrupting the thread stops the search with a {@link CancellationException}, and the engine
     * can be used again.
     *
     * @throws IllegalArgumentException with the reasons, if the position is illegal, or has Chess960 castling that the
     *     engine does not know; the engine never sees it
     * @throws EngineException if the engine dies or hangs
     */
    public synchronized Analysis analyse(Position given, Search search) {
        Position position = searchable(given);
        return search(Game.of(position, List.of()), search);
    }

    /**
     * Searches the position at the end of a game. The engine is given the moves, so it knows of repetitions.
     *
     * @throws IllegalArgumentException if the start or a move is illegal; the engine never sees it
     * @throws EngineException if the engine dies or hangs
     */
    public synchronized Analysis analyse(Game game, Search search) {
        if (game.moves().isEmpty()) {
            return analyse(game.start(), search);
        }
        Position position = searchable(game.start().withTurn(game.start().turn(), Basis.GIVEN));
        for (Move move : game.moves()) {
            if (!Rules.legalMoves(position).contains(move)) {
                throw new IllegalArgumentException(move + " is illegal in " + position.fen());
            }
            position = position.after(move);
        }
        return search(game, search);
    }

    /**
     * Ends the search in progress, from any thread. It then returns the best that it has found, and the engine goes on
     * running. Between searches, this does nothing.
     */
    public void stop() {
        synchronized (stopping) {
            if (searching) {
                process.send("stop");
            }
        }
    }

    private Analysis search(Game game, Search search) {
        Position position = game.end();
        if (Rules.legalMoves(position).isEmpty()) {
            return new Analysis(position, List.of());
        }
        awaitIdle();
        chooseVariant(game.start());
        process.send("setoption name MultiPV value " + search.lines());
        askIfReady();
        await("isready", line -> unanswered == 0);
        process.send("position fen " + game.start().fen() + (game.moves().isEmpty() ? "" : " moves")
                + game.moves().stream().map(move -> " " + move).collect(Collectors.joining()));
        go("go"
                + search.time().map(time -> " movetime " + time.toMillis()).orElse("")
                + (search.depth().isPresent() ? " depth " + search.depth().getAsInt() : ""));
        try {
            List<Line> lines = awaitLines(position, search);
            patience = usualPatience;
            return new Analysis(position, lines);
        } catch (CancellationException e) {
            stop();
            throw e;
        }
    }

    private void go(String command) {
        synchronized (stopping) {
            process.send(command);
            searching = true;
        }
    }

    /** Discards the answer to a search that was interrupted. */
    private void awaitIdle() {
        if (searching) {
            await("stop", line -> !searching);
        }
    }

    private void askIfReady() {
        process.send("isready");
        unanswered++;
    }

    private Optional<String> next(Duration wait) {
        Optional<String> line = process.next(wait);
        if (line.filter("readyok"::equals).isPresent()) {
            unanswered = Math.max(0, unanswered - 1);
        } else if (line.filter(words -> words.startsWith("bestmove")).isPresent()) {
            synchronized (stopping) {
                searching = false;
            }
        }
        return line;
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
        if (chess960 && !options.containsKey(CHESS960)) {
            throw new IllegalArgumentException(name + " does not play Chess960; give the castling field as -");
        }
        if (chess960 != playsChess960) {
            process.send("setoption name " + CHESS960 + " value " + chess960);
            playsChess960 = chess960;
        }
    }

    /** Returns the lines before the answer to a command. */
    private List<String> await(String command, Predicate<String> isAnswer) {
        List<String> lines = new ArrayList<>();
        long deadline = System.nanoTime() + patience.toNanos();
        while (System.nanoTime() < deadline && lines.size() < 10_000) {
            String line = next(Duration.ofNanos(deadline - System.nanoTime())).orElse("");
            if (isAnswer.test(line)) {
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
            String line = next(usualPatience.dividedBy(4))
                    .or(() -> {
                        askIfReady();
                        return next(patience);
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
