package io.github.chessvision.lab.net;

/** Groups of layers that several nets use. */
final class Blocks {
    private static final int ATTENTION_HEADS = 4;

    private Blocks() {}

    /** Two convolutions beside a skip connection, named as in a ResNet. */
    static <T> T residual(Graph<T> graph, String name, T input, int channels, int kernel) {
        T inner = graph.conv(name + ".conv1", input, Conv.of(channels, kernel, 1));
        return graph.addRelu(
                name,
                input,
                graph.conv(name + ".conv2", inner, Conv.of(channels, kernel, 1).linear()));
    }

    /** Lets each square compare itself with the other 63. It is not told where they are, so it learns no chess. */
    static <T> T comparison(Graph<T> graph, String name, T squares, int channels) {
        Conv half = Conv.of(channels / 2, 1, 1).linear();
        T gathered = graph.attend(
                name + ".attend",
                graph.conv(name + ".query", squares, half),
                graph.conv(name + ".key", squares, half),
                graph.conv(name + ".value", squares, half),
                ATTENTION_HEADS);
        T merged = graph.addRelu(
                name + ".merge",
                squares,
                graph.conv(name + ".out", gathered, Conv.of(channels, 1, 1).linear()));
        return residual(graph, name, merged, channels, 1);
    }
}
