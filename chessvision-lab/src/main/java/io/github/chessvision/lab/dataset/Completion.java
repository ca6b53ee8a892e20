package io.github.chessvision.lab.dataset;

/** Fills in what a layout leaves out: corners from the locator, and a position from piece boxes. */
record Completion(ChessVision vision) {
    /** A label is taken to be of the board that was found when they agree on this many squares. */
    private static final int AGREEING_SQUARES = 48;

    Sample of(Sample sample) {
        if (sample.labels().size() != 1 || (sample.hasCorners() && (sample.placement().isPresent() || sample.boxes().isEmpty()))) {
            return sample;
        }
        Pixels image = sample.image();
        Label label = sample.labels().get(0);
        Optional<BoardCorners> corners = label.corners(BoardKind.PHOTO).or(() -> vision.read(image).stream()
                .max(Comparator.comparingDouble(reading -> reading.corners().squareSize()))
                .flatMap(reading -> aligned(reading, label)));
        if (corners.isEmpty()) {
            return sample;
        }
        Optional<Placement> placement = label.placement();
        if (placement.isEmpty() && !sample.boxes().isEmpty()) {
            SquareClassifier byBoxes = new DetectorClassifier((picture, board) -> sample.boxes());
            placement = Optional.of(byBoxes.classify(image, corners.get()).likeliest());
        }
        Label completed = new Label(placement, label.oriented(), corners.get().points());
        return new Sample(sample.name(), sample.source(), List.of(completed), sample.boxes(), (sample.note() + " model-labelled").strip());
    }

    private static Optional<BoardCorners> aligned(Reading reading, Label label) {
        if (label.placement().isEmpty()) {
            return Optional.of(BoardCorners.inAnyOrder(reading.corners().points(), reading.kind()));
        }
        ToIntFunction<Integer> differences = turns -> reading.placement().turned(turns).differences(label.placement().get());
        return Stream.of(0, 1, 2, 3)
                .min(Comparator.comparingInt(differences))
                .filter(turns -> differences.applyAsInt(turns) <= 64 - AGREEING_SQUARES)
                .map(reading.corners()::turned);
    }
}
