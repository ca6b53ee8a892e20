package io.github.chessvision;

import io.github.chessvision.book.Book;
import io.github.chessvision.book.BookPage;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.book.Study;
import io.github.chessvision.core.calibrate.Profile;
import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.core.chess.PositionInterpreter;
import io.github.chessvision.core.chess.Report;
import io.github.chessvision.core.classify.SquareClassifier;
import io.github.chessvision.core.decode.DecodingHints;
import io.github.chessvision.core.decode.PositionDecoder;
import io.github.chessvision.core.image.DecodedImage;
import io.github.chessvision.core.image.ImageDecoder;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.Pixels;
import io.github.chessvision.core.image.Rectifier;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.internal.Calibrator;
import io.github.chessvision.core.locate.BoardLocator;
import io.github.chessvision.core.read.BoardReader;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import io.github.chessvision.core.track.FrameSource;
import io.github.chessvision.core.track.GameEvent;
import io.github.chessvision.core.track.GameFollower;
import io.github.chessvision.core.track.MoveTracker;
import io.github.chessvision.core.track.RoundFollower;
import io.github.chessvision.core.track.TrackOptions;
import io.github.chessvision.desktop.internal.AwtImages;
import io.github.chessvision.desktop.internal.BookFormats;
import io.github.chessvision.desktop.internal.Imaging;
import io.github.chessvision.nets.InferenceEngine;
import io.github.chessvision.nets.compose.NetSetup;
import io.github.chessvision.nets.compose.Recognisers;
import io.github.chessvision.nets.onnx.OnnxRuntimeEngine;
import io.github.chessvision.rules.RulesInterpreter;
import io.github.chessvision.rules.decode.PriorDecoder;
import io.github.chessvision.rules.track.BeamTracker;
import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads chess positions from pictures, offline. One instance serves any number of threads.
 *
 * <pre>{@code
 * try (ChessVision vision = ChessVision.create()) {
 *     vision.read(Path.of("page.jpg")).forEach(board -> System.out.println(board.fen()));
 * }
 * }</pre>
 *
 * <p>Every {@code read} gives the boards in reading order, and an empty list where there is none. It throws {@link
 * UnreadableInputException} for an input that cannot be read, {@link ModelException} if a net or its engine is
 * broken, {@link java.util.concurrent.CancellationException} if
 * the thread is interrupted, and {@link IllegalStateException} after {@link #close()}.
 */
public final class ChessVision implements AutoCloseable {
    private static final Optional<BookFormats> BOOKS = ServiceLoader.load(
                    BookFormats.class, ChessVision.class.getClassLoader())
            .findFirst();

    private final Recognisers recognisers;
    private final ImageDecoder images;
    private final PositionDecoder positions;
    private final Rectifier rectifier;
    private final @Nullable BiFunction<DecodingHints, TrackOptions, MoveTracker> trackers;
    private final PositionInterpreter interpreter;
    private final BoardReader reader;
    private final int pageThreads;

    private ChessVision(Builder builder) {
        rectifier = builder.rectifier;
        recognisers = new Recognisers(
                new NetSetup(builder.engine, rectifier, Math.max(1, builder.threads)),
                builder.locator,
                builder.classifier,
                builder.models);
        positions = builder.positions != null ? builder.positions : new PriorDecoder(builder.interpreter);
        trackers = builder.trackers;
        images = builder.decoder;
        pageThreads =
                builder.threads > 0 ? builder.threads : Runtime.getRuntime().availableProcessors();
        interpreter = builder.interpreter;
        reader = new BoardReader(recognisers, recognisers, positions, interpreter);
    }

    /** Returns an instance with the shipped nets, each of which is loaded when it is first needed. */
    public static ChessVision create() {
        return builder().build();
    }

    /** Loads the native libraries and the rules' tables now, say on a spare thread at start-up, and not at the first read. */
    public static void preload() {
        OnnxNatives.load();
        Imaging.best().preload();
        new RulesInterpreter().interpret(Position.START);
    }

    /** Returns a builder, for replacing parts. */
    public static Builder builder() {
        return new Builder();
    }

    /** Reads an image file, or every page of a book. */
    public List<Reading> read(Path file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** Reads an image file, or every page of a book. */
    public List<Reading> read(Path file, ReadOptions options) {
        try {
            return BOOKS.isPresent() && BOOKS.get().isBook(file)
                    ? readWhole(Book.open(file), options)
                    : read(ImageFiles.read(file), options);
        } catch (UnreadableInputException e) {
            throw e.in(file.toString());
        }
    }

    /** Reads the bytes of an image file or a book. */
    public List<Reading> read(byte[] file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** Reads the bytes of an image file or a book. */
    public List<Reading> read(byte[] file, ReadOptions options) {
        recognisers.checkOpen();
        return BOOKS.isPresent() && BOOKS.get().isBook(file)
                ? readWhole(Book.open(file), options)
                : reader.read(file, images, options);
    }

    /** Reads an image file or a book from a stream, which stays open. */
    public List<Reading> read(InputStream file) {
        return read(file, ReadOptions.DEFAULT);
    }

    /** Reads an image file or a book from a stream, which stays open. */
    public List<Reading> read(InputStream file, ReadOptions options) {
        return read(ImageFiles.read(file), options);
    }

    /** Reads an AWT image. */
    public List<Reading> read(BufferedImage image) {
        return read(image, ReadOptions.DEFAULT);
    }

    /** Reads an AWT image. */
    public List<Reading> read(BufferedImage image, ReadOptions options) {
        return read(AwtImages.toPixels(image), options);
    }

    /** Reads raw pixels. */
    public List<Reading> read(Pixels image) {
        return read(image, ReadOptions.DEFAULT);
    }

    /** Reads raw pixels. */
    public List<Reading> read(Pixels image, ReadOptions options) {
        return reader.read(image, options);
    }

    /**
     * Makes a study of pages of a book. They are read on several threads, and each is passed on as it alone shows its
     * boards, in order and on the calling thread.
     */
    public Study read(Book book, PageRange pages, ReadOptions options, Consumer<BookPage> sink) {
        recognisers.checkOpen();
        if (options.corners().isPresent()) {
            throw new UnreadableInputException("corners can be given for an image, but not for a book");
        }
        return book.read(pages, pageThreads, images, picture -> read(picture, options), sink);
    }

    private List<Reading> readWhole(Book book, ReadOptions options) {
        try (book) {
            return read(book, PageRange.ALL, options, page -> {
                        if (page.error().isPresent()) {
                            throw new UnreadableInputException(page.error().get());
                        }
                    })
                    .boards();
        }
    }

    /**
     * Says what the rules make of a FEN, typed in any of the ways that {@link Position#parse} takes.
     *
     * @throws IllegalArgumentException with the cause, if the text is not a FEN
     */
    public Report explain(String fen) {
        return explain(Position.parse(fen));
    }

    /** Says whether a position is legal or why not, and who is in check, mated or stalemated. */
    public Report explain(Position position) {
        return interpreter.interpret(position);
    }

    /**
     * Learns a physical chess set from a photo of the starting position, for {@link ReadOptions#withProfile}.
     *
     * @throws UnreadableInputException if the photo cannot be read, or shows no board in that position
     */
    public Profile calibrate(Path photo) {
        return calibrate(photo, Placement.START, ReadOptions.DEFAULT);
    }

    /** Learns a physical chess set from a photo of any known position. Of the options, only the corners count. */
    public Profile calibrate(Path photo, Placement shown, ReadOptions options) {
        try {
            return calibrate(ImageFiles.read(photo), shown, options);
        } catch (UnreadableInputException e) {
            throw e.in(photo.toString());
        }
    }

    /** Learns a physical chess set from the bytes of a photo of any known position. */
    public Profile calibrate(byte[] photo, Placement shown, ReadOptions options) {
        DecodedImage image = images.decode(photo, Calibrator.AMPLE_SIDE);
        return new Calibrator(recognisers, recognisers).learn(image, shown, options.corners());
    }

    /** Learns a physical chess set from raw pixels of any known position. */
    public Profile calibrate(Pixels photo, Placement shown, ReadOptions options) {
        return new Calibrator(recognisers, recognisers).learn(DecodedImage.whole(photo), shown, options.corners());
    }

    /** Returns the games in some footage, such as {@code Footage.video(file)} of chessvision-video. */
    public List<Game> track(FrameSource footage) {
        return track(footage, TrackOptions.DEFAULT, event -> {});
    }

    /** Returns the games in some footage, which stays open, and passes on each event as it happens. */
    public List<Game> track(FrameSource footage, TrackOptions options, Consumer<GameEvent> listener) {
        GameFollower follower = follower(options);
        follower.follow(footage, listener);
        return follower.games();
    }

    /**
     * Returns a follower for frames that the application pushes, which works until this instance is closed.
     *
     * @throws IllegalArgumentException if no game can begin at the options' start, or a tag is not valid PGN
     */
    public GameFollower follower(TrackOptions options) {
        return followers(options).apply(recognisers);
    }

    /** Returns a follower of every board in view, which numbers them from 1 in reading order. */
    public RoundFollower roundFollower(TrackOptions options) {
        return roundFollower(options, List.of(), List.of());
    }

    /**
     * Returns a follower of every board in view, whose games take the tags of their board's pairing.
     *
     * @param pairings a round's games, as {@code Pgn.read} gives them; only their tags count
     * @param numbers the boards' numbers in reading order. If empty, they are the pairings' where those are as many as
     *     the boards, and else count from 1.
     * @throws IllegalArgumentException if the options choose one board, a number is given or paired twice, or one of the
     *     options' tags is not valid PGN
     */
    public RoundFollower roundFollower(TrackOptions options, List<Game> pairings, List<Integer> numbers) {
        return new RoundFollower(recognisers, recognisers, followers(options), options, pairings, numbers);
    }

    private Function<BoardLocator, GameFollower> followers(TrackOptions options) {
        recognisers.checkOpen();
        if (trackers == null) {
            BeamTracker.check(options);
        }
        Function<DecodingHints, MoveTracker> tracker =
                hints -> trackers != null ? trackers.apply(hints, options) : new BeamTracker(hints, options, positions);
        return locator -> new GameFollower(
                new BoardReader(locator, recognisers, positions, interpreter), recognisers, tracker, options);
    }

    /** Returns the decoder of image files, for showing the picture that was read. */
    public ImageDecoder decoder() {
        return images;
    }

    /** Returns the warp in use, for a classifier that cuts its own views. */
    public Rectifier rectifier() {
        return rectifier;
    }

    /** Returns the locator in use, which works until this instance is closed. */
    public BoardLocator locator() {
        return recognisers;
    }

    /** Returns the classifier in use, for both kinds of board, which works until this instance is closed. */
    public SquareClassifier classifier() {
        return recognisers;
    }

    /** Frees the shipped nets, once those that are running have finished. Parts given to the builder stay open. */
    @Override
    public void close() {
        recognisers.close();
    }

    /** Chooses the parts of a {@link ChessVision}. */
    public static final class Builder {
        private @Nullable BoardLocator locator;
        private @Nullable SquareClassifier classifier;
        private ImageDecoder decoder = Imaging.best().decoder();
        private Rectifier rectifier = Imaging.best().rectifier();
        private InferenceEngine engine = new OnnxRuntimeEngine(OnnxNatives::environment);
        private @Nullable PositionDecoder positions;
        private @Nullable BiFunction<DecodingHints, TrackOptions, MoveTracker> trackers;
        private PositionInterpreter interpreter = new RulesInterpreter();
        private final List<String> models = new ArrayList<>();
        private int threads;

        private Builder() {}

        /** Finds boards with this locator. */
        public Builder locator(BoardLocator locator) {
            this.locator = locator;
            return this;
        }

        /** Reads the squares of diagrams and photos alike with this classifier. */
        public Builder classifier(SquareClassifier classifier) {
            this.classifier = classifier;
            return this;
        }

        /**
         * Uses a model bundle for the job that its descriptor names. It is loaded by {@link #build()}, which throws
         * {@link ModelException} if it is damaged or of the wrong shape.
         */
        public Builder model(Path bundle) {
            return model(bundle.toString());
        }

        /** Uses a bundle's folder, or a {@link SquareClassifier} that {@link java.util.ServiceLoader} finds by its class name. */
        public Builder model(String folderOrClass) {
            models.add(folderOrClass);
            return this;
        }

        /** Decodes image files with this decoder. */
        public Builder decoder(ImageDecoder decoder) {
            this.decoder = decoder;
            return this;
        }

        /** Warps pictures into the nets' views with this rectifier. */
        public Builder rectifier(Rectifier rectifier) {
            this.rectifier = rectifier;
            return this;
        }

        /** Runs the shipped nets, and every bundle of ONNX weights, on this engine. */
        public Builder engine(InferenceEngine engine) {
            this.engine = engine;
            return this;
        }

        /** Turns a board's evidence into a position with this decoder, in pictures and at the start of a game. */
        public Builder positionDecoder(PositionDecoder positions) {
            this.positions = positions;
            return this;
        }

        /** Follows games with the trackers that this gives: a new one for each board that is followed. */
        public Builder tracker(BiFunction<DecodingHints, TrackOptions, MoveTracker> trackers) {
            this.trackers = trackers;
            return this;
        }

        /** Judges positions with this interpreter, in reports and in the decoder. */
        public Builder interpreter(PositionInterpreter interpreter) {
            this.interpreter = interpreter;
            return this;
        }

        /**
         * Sets how many threads work on one picture, and how many pages of a book are read at once. By default a
         * picture is read on the calling thread alone, and a book on every core.
         */
        public Builder threads(int threads) {
            if (threads < 1) {
                throw new IllegalArgumentException("threads must be at least 1, not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /** Returns the instance. */
        public ChessVision build() {
            return new ChessVision(this);
        }
    }
}
