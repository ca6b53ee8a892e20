package io.github.chessvision.cli;

import static io.github.chessvision.cli.Drawn.OPERA;
import static io.github.chessvision.cli.Drawn.OPERA_FEN;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.opencv.BufferedImages;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.logging.LogEntry;

/** What the tests of the page share: one Chromium and one server. They leave screenshots in target/screenshots. */
@ExtendWith(PageScenario.Sharing.class)
abstract class PageScenario {
    /** A small laptop's window, and a phone, on which every click and drag is a touch. */
    enum Device {
        DESKTOP(1366, 657),
        PHONE(360, 740);

        final int width;
        final int height;

        Device(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    Browser browser;
    Served served;
    StagedEyes eyes;
    Path downloads;

    @TempDir
    Path folder;

    private record Site(Browser browser, Served served, StagedEyes eyes, Path downloads) implements AutoCloseable {
        static Site start() {
            try {
                StagedEyes eyes = new StagedEyes();
                Path downloads = Files.createDirectories(
                        Path.of(System.getProperty("chessvision.root"), "chessvision-cli/target/downloads"));
                return new Site(
                        new Browser(downloads),
                        new Served(ChessVisionCommand.parts().locator(eyes).classifier(eyes)),
                        eyes,
                        downloads);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void close() {
            browser.close();
            served.close();
            eyes.close();
        }
    }

    static final class Sharing implements BeforeEachCallback, TestExecutionExceptionHandler, ExecutionCondition {
        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return Browser.isInstalled()
                    ? ConditionEvaluationResult.enabled(null)
                    : ConditionEvaluationResult.disabled("Chromium and ChromeDriver are not installed");
        }

        @Override
        public void handleTestExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
            ((PageScenario) context.getRequiredTestInstance())
                    .browser.screenshot(
                            "failed-" + context.getRequiredTestMethod().getName());
            throw failure;
        }

        @Override
        public void beforeEach(ExtensionContext context) throws IOException {
            Site site = context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(Site.class, type -> Site.start(), Site.class);
            PageScenario test = (PageScenario) context.getRequiredTestInstance();
            test.browser = site.browser();
            test.served = site.served();
            test.eyes = site.eyes();
            test.downloads = site.downloads();
            site.served().start();
            test.use(Device.DESKTOP);
            site.browser().open(site.served().url());
        }
    }

    @AfterEach
    void noScriptFailed() {
        eyes.reset();
        assertThat(browser.driver.manage().logs().get("browser").getAll())
                .map(LogEntry::getMessage)
                .allMatch(message -> message.matches(".*(status of (4..|503)|net::ERR_|beforeunload).*"));
    }

    void use(Device device) {
        browser.resize(device.width, device.height);
    }

    /** Gives a file to one of the page's inputs. */
    void give(String input, String name, byte[] content) throws IOException {
        browser.one(input).sendKeys(Files.write(folder.resolve(name), content).toString());
    }

    void open(BufferedImage picture) throws IOException {
        give("#file", "picture.png", BufferedImages.encode(picture, "png"));
    }

    void readOpera() throws IOException {
        open(Drawn.screen(OPERA));
        browser.await("#fen", OPERA_FEN);
        browser.until("document.querySelector('#picture:not([hidden])')");
    }

    void put(String square, String piece) {
        browser.click("#board [data-square=" + square + "]");
        browser.click("#palette [title='" + piece + "']");
    }

    void typeInto(String field, String text) {
        browser.one(field).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
    }

    void dragCorner(int corner, int across, int down) {
        String handle = ".handle:nth-of-type(" + (corner + 1) + ")";
        if (browser.isPhone()) {
            // A finger must move some way before the browser tells of it.
            browser.touch(handle, 20 + across, down);
        } else {
            browser.grab(handle, across, down).run();
        }
    }

    /** Waits for words in a status line, and returns its tone: good, doubt, bad or none. */
    String toneOf(String status, String words) {
        browser.await(status, words);
        return browser.one(status)
                .getDomAttribute("class")
                .replace("status", "")
                .strip();
    }

    String clipboard() {
        browser.driver.setPermission("clipboard-read", "granted");
        return (String) browser.script("return navigator.clipboard.readText()");
    }

    /** Clicks a button, and returns the file that it downloads. */
    Path saved(String button, String name) throws IOException {
        Path file = downloads.resolve(name);
        Files.deleteIfExists(file);
        browser.click(button);
        Browser.awaitText(() -> name + " is saved: " + (file.toFile().length() > 0), "true");
        return file;
    }

    /** Keeps screenshots of a state on a desktop and a phone, and checks on the phone that it fits and can be touched. */
    void look(String state) throws IOException {
        if (browser.isPhone()) {
            return;
        }
        browser.screenshot(state);
        browser.resize(Device.PHONE.width, 1500);
        browser.screenshot(state + "-phone");
        assertThat(browser.script("return document.documentElement.scrollWidth"))
                .isEqualTo((long) Device.PHONE.width);
        assertThat((List<?>) browser.script("""
                return [...document.querySelectorAll('button, a, select, summary, textarea, input:not([type]), fieldset label')]
                    .filter(it => it.checkVisibility())
                    .filter(it => Math.min(it.offsetWidth, it.offsetHeight) < 44)
                    .map(it => it.outerHTML)""")).as("targets under 44 px").isEmpty();
        use(Device.DESKTOP);
    }
}
