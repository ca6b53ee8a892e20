package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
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
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("browser.patience", 60));

    final ChromeDriver driver;
    private boolean touching;

    Browser(Path downloads) {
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
                        "--use-fake-device-for-media-stream");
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

    /** A window narrower than 600 pixels is a phone's, with a touch screen. */
    void resize(int width, int height) {
        touching = width < 600;
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", touching));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", touching));
    }

    /** Opens the page as on a first visit. */
    void open(URI url) {
        driver.get(url.resolve("pieces/wK.svg").toString());
        script("sessionStorage.clear()");
        driver.executeCdpCommand(
                "Storage.clearDataForOrigin",
                Map.of("origin", "http://" + url.getAuthority(), "storageTypes", "local_storage,indexeddb"));
        driver.get(url.toString());
        awaitDrawn();
    }

    void reload() {
        driver.navigate().refresh();
        awaitDrawn();
    }

    void awaitDrawn() {
        until("document.querySelector('main:not([hidden])')");
    }

    Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Waits until a script's expression is true. */
    void until(String expression) {
        awaitText(() -> expression + ": " + script("return Boolean(" + expression + ")"), ": true");
    }

    /** Clicks an element, or on a phone taps it, once it is there, shown and enabled. */
    void click(String selector) {
        until("document.querySelector(`" + selector
                + "`)?.matches(':not([aria-disabled=true], :disabled)') && document.querySelector(`" + selector
                + "`).closest(':not(option)').checkVisibility()");
        if (touching && !one(selector).getTagName().equals("option")) {
            tap(selector);
        } else {
            one(selector).click();
        }
    }

    boolean isPhone() {
        return touching;
    }

    /** Touches the middle of an element with a finger, which moves so far before it is lifted. */
    void touch(String selector, int across, int down) {
        int steps = across == 0 && down == 0 ? 0 : 6;
        List<?> middle = middleOf(selector);
        for (int step = 0; step <= steps; step++) {
            Map<String, Object> point = point(middle, across * step / 6.0, down * step / 6.0);
            driver.executeCdpCommand(
                    "Input.dispatchTouchEvent",
                    Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(point)));
        }
        if (steps > 0) {
            // A finger that is lifted on the move flings, and the browser spends the next tap on stopping that.
            driver.executeAsyncScript("setTimeout(arguments[0], 200)");
        }
        driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Drags an element with the mouse, in one leap. The button stays down until what this returns is run. */
    Runnable grab(String selector, int across, int down) {
        List<?> middle = middleOf(selector);
        mouse("mousePressed", point(middle, 0, 0));
        mouse("mouseMoved", point(middle, across, down));
        return () -> mouse("mouseReleased", point(middle, across, down));
    }

    private void mouse(String type, Map<String, Object> point) {
        Map<String, Object> event = new HashMap<>(point);
        event.putAll(Map.of("type", type, "button", "left", "clickCount", 1));
        driver.executeCdpCommand("Input.dispatchMouseEvent", event);
    }

    private List<?> middleOf(String selector) {
        until("document.querySelector(`" + selector + "`)?.checkVisibility()");
        return (List<?>) script(
                "const it = document.querySelector(arguments[0]); it.scrollIntoView({block: 'center'});"
                        + "const box = it.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                selector);
    }

    private static Map<String, Object> point(List<?> from, double across, double down) {
        return Map.of(
                "x", ((Number) from.get(0)).doubleValue() + across, "y", ((Number) from.get(1)).doubleValue() + down);
    }

    /** The click that a tap makes comes a moment after the finger is lifted. */
    private void tap(String selector) {
        script("window.tapped = false; addEventListener('click', () => tapped = true, {once: true, capture: true})");
        touch(selector, 0, 0);
        until("tapped");
    }

    boolean isEnabled(String selector) {
        return !"true".equals(one(selector).getDomAttribute("aria-disabled"));
    }

    WebElement one(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Returns a field's value, or another element's text. */
    String text(String selector) {
        return String.valueOf(script(
                "const it = document.querySelector(arguments[0]); return it?.matches('input, textarea') ? it.value : it?.textContent",
                selector));
    }

    /** Waits until an element's value or text contains some words. */
    void await(String selector, String words) {
        awaitText(() -> text(selector), words);
    }

    static void awaitText(Supplier<String> text, String words) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        String seen = text.get();
        while (!seen.contains(words) && System.nanoTime() < deadline) {
            LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
            seen = text.get();
        }
        assertThat(seen).contains(words);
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
