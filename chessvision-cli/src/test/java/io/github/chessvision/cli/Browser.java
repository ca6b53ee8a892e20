package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The installed Chromium, headless, able to reach the loopback address alone. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;

    /** {@code camera} is a file of JPEGs, one after another, that the browser's camera will show. */
    Browser(Path camera, Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(find("chromium").orElseThrow())
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--use-fake-ui-for-media-stream",
                        "--use-fake-device-for-media-stream",
                        "--use-file-for-fake-video-capture=" + camera);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(find("chromedriver").orElseThrow())
                        .build(),
                options);
    }

    static boolean isInstalled() {
        return find("chromium").isPresent() && find("chromedriver").isPresent();
    }

    private static Optional<File> find(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    void open(URI url, int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
        driver.get(url.toString());
    }

    WebElement one(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Waits until an element's value or text contains some words. */
    void await(String selector, String words) throws InterruptedException {
        awaitText(
                () -> String.valueOf(driver.executeScript(
                        "const it = document.querySelector(arguments[0]); return it.value || it.textContent",
                        selector)),
                words);
    }

    static void awaitText(Supplier<String> text, String words) throws InterruptedException {
        for (int attempt = 0; attempt < 600 && !text.get().contains(words); attempt++) {
            Thread.sleep(100);
        }
        assertThat(text.get()).contains(words);
    }

    /** Keeps a screenshot in the build folder, for people to look at. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(
                Path.of(System.getProperty("chessvision.root"), "chessvision-cli/target/screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
