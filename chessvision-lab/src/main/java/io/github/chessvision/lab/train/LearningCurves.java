package io.github.chessvision.lab.train;

import io.github.chessvision.core.image.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws loss against step, on a logarithmic scale. */
final class LearningCurves {
    private static final double LEAST_LOSS = 1e-4;

    private LearningCurves() {}

    static String svg(List<Point> training, List<Point> validation) {
        DoubleSummaryStatistics losses = Stream.concat(training.stream(), validation.stream())
                .mapToDouble(LearningCurves::level)
                .summaryStatistics();
        double steps = training.get(training.size() - 1).x();
        Function<List<Point>, String> line = curve -> curve.stream()
                .map(point -> String.format(
                        Locale.ROOT,
                        "%.1f,%.1f",
                        70 + 550 * point.x() / steps,
                        30 + 290 * (losses.getMax() - level(point)) / (losses.getMax() - losses.getMin() + 1e-9)))
                .collect(Collectors.joining(" "));
        return String.format(
                Locale.ROOT,
                """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13">
            <rect width="640" height="360" fill="white"/>
            <path d="M70 30V320H620" fill="none" stroke="#444"/>
            <polyline points="%s" fill="none" stroke="#1f66b3" stroke-width="2"/>
            <polyline points="%s" fill="none" stroke="#d95f02" stroke-width="2"/>
            <g text-anchor="end"><text x="64" y="35">%.3g</text><text x="64" y="320">%.3g</text>
            <text x="620" y="340">step %.0f</text>
            <text x="500" y="20" fill="#1f66b3">training loss</text><text x="620" y="20" fill="#d95f02">validation loss</text></g>
            </svg>
            """,
                line.apply(training),
                line.apply(validation),
                Math.exp(losses.getMax()),
                Math.exp(losses.getMin()),
                steps);
    }

    private static double level(Point point) {
        return Math.log(Math.max(LEAST_LOSS, point.y()));
    }
}
