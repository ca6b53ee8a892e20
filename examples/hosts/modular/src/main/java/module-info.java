module com.example {
    requires io.github.chessvision.sdk;
}
