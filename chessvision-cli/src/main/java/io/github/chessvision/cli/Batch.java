package io.github.chessvision.cli;

import io.github.chessvision.batch.InOrder;
import io.github.chessvision.book.Book;
import io.github.chessvision.book.PageRange;
import io.github.chessvision.book.Study;
import io.github.chessvision.book.StudyEntry;
import io.github.chessvision.core.chess.Square;
import io.github.chessvision.core.image.ImageFiles;
import io.github.chessvision.core.image.UnreadableInputException;
import io.github.chessvision.core.read.ModelException;
import io.github.chessvision.core.read.ReadOptions;
import io.github.chessvision.core.read.Reading;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads inputs on several threads and answers them in order. Says on standard error what failed or is doubtful. */
final class Batch {
    private final ChessVisionCommand session;
    private final ReadOptions options;
    private final PageRange pages;
    private final MemoryBudget files = new MemoryBudget(ImageFiles.MOST_BYTES >> 20);
    private final MemoryBudget pictures = MemoryBudget.forPictures();
    private boolean notesLegality = true;

    /** What an input gave. A book with damaged pages has both boards and an error; only a book has entries. */
    record Outcome(String input, List<Reading> boards, List<StudyEntry> entries, Optional<String> error) {}

    Batch(ChessVisionCommand session, ReadOptions options, PageRange pages) {
        this.session = session;
        this.options = options;
        this.pages = pages;
    }

    /** Leaves it to the command to say whether a position is legal. */
    Batch silentOnLegality() {
        notesLegality = false;
        return this;
    }

    /** Gives {@code each} every board as it comes, then {@code done} the whole of its input. */
    void run(List<String> arguments, BiConsumer<String, Reading> each, Consumer<Outcome> done) {
        // Built here, so that a bad --model fails once and not for each input.
        session.vision();
        // A book has threads of its own, so it waits for its turn and is read from the calling thread.
        InOrder.<Input, Supplier<Outcome>>map(
                Input.all(arguments, session.in),
                Runtime.getRuntime().availableProcessors(),
                input -> prepare(input, each),
                answer -> done.accept(reported(answer.get())));
    }

    /** Does what can be done out of turn, and returns the rest. */
    @SuppressWarnings("try")
    private Supplier<Outcome> prepare(Input input, BiConsumer<String, Reading> each) {
        String name = input.name();
        if (input.book().isPresent()) {
            return () -> readBook(name, () -> Book.open(input.book().get()), each);
        }
        try (MemoryBudget.Share share = files.take(input.bytes())) {
            byte[] content = input.content().get();
            if (Book.isBook(content)) {
                return () -> readBook(name, () -> Book.open(content), each);
            }
            List<Reading> boards =
                    pictures.reading(content, () -> session.vision().read(content, options));
            return () -> {
                pass(name, boards, each);
                return new Outcome(name, boards, List.of(), Optional.empty());
            };
        } catch (RuntimeException e) {
            return () -> failed(name, e);
        }
    }

    /** A book's boards come at its end, since a solution on the last page gives the turn of a diagram on the first. */
    private Outcome readBook(String name, Supplier<Book> opener, BiConsumer<String, Reading> each) {
        Study study;
        AtomicInteger done = new AtomicInteger();
        try (Book book = opener.get();
                Progress bar = new Progress(
                        session.err, "Pages", pages.within(book.pageCount()).size())) {
            study = session.vision().read(book, pages, options, page -> bar.stepTo(done.incrementAndGet()));
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            return failed(name, e);
        }
        study.entries().stream()
                .collect(Collectors.groupingBy(
                        StudyEntry::page, TreeMap::new, Collectors.mapping(StudyEntry::board, Collectors.toList())))
                .values()
                .forEach(boards -> pass(name, boards, each));
        Optional<String> error = Optional.of(String.join("; ", study.errors())).filter(words -> !words.isEmpty());
        return new Outcome(name, study.boards(), study.entries(), error);
    }

    private static Outcome failed(String name, RuntimeException failure) {
        return new Outcome(name, List.of(), List.of(), Optional.of(reason(failure)));
    }

    /** A fault that one input brings out, here or in a user's classifier, must not cost the other inputs. */
    private static String reason(RuntimeException failure) {
        if (failure instanceof ModelException) {
            return String.valueOf(failure.getMessage());
        }
        return failure instanceof UnreadableInputException unreadable ? unreadable.reason() : "failed with " + failure;
    }

    private void pass(String input, List<Reading> boards, BiConsumer<String, Reading> each) {
        for (int i = 0; i < boards.size(); i++) {
            Reading board = boards.get(i);
            each.accept(input, board);
            String place = input
                    + (board.page().isPresent() ? ", page " + board.page().getAsInt() : "")
                    + (boards.size() > 1 ? ", board " + (i + 1) : "");
            BoardRemarks.doubt(board).ifPresent(words -> session.note(place + ": " + words));
            BoardRemarks.illegality(board)
                    .filter(any -> notesLegality)
                    .ifPresent(words -> session.note(place + ": " + words));
        }
    }

    static String names(List<Square> squares) {
        return squares.stream().map(Square::toString).collect(Collectors.joining(" "));
    }

    private Outcome reported(Outcome outcome) {
        if (outcome.error().isPresent()) {
            session.fail(outcome.input() + ": " + outcome.error().get());
        } else if (outcome.boards().isEmpty()) {
            session.noBoard(outcome.input());
        }
        return outcome;
    }
}
