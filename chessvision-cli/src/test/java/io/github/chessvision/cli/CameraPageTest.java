package io.github.chessvision.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.chessvision.core.chess.Game;
import io.github.chessvision.core.chess.Placement;
import io.github.chessvision.core.chess.Position;
import io.github.chessvision.rules.Pgn;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Following the browser's camera, whatever happens to the page, the server or the camera. */
class CameraPageTest extends GameScenario {
    private static final List<Placement> SCENES = scenes(Position.START, "e2e4", "e7e5", "g1f3");

    private void followFirstMove() {
        plugInCamera(SCENES.get(0));
        browser.click("#camera");
        browser.await("#game-status", "Following the game.");
        show(SCENES.get(1));
        awaitMoves("1. e4");
    }

    @ParameterizedTest
    @EnumSource
    void aReloadKeepsTheGameWhichThenGoesOn(Device device) throws Exception {
        use(device);
        followFirstMove();
        look("camera");

        browser.reload();
        awaitMoves("1. e4");
        assertThat(toneOf("#game-status", "no longer following the camera")).isEqualTo("doubt");

        plugInCamera(SCENES.get(2));
        browser.click("#go-on");
        awaitMoves("1. e4 e5");
        browser.click("#stop");
        assertThat(toneOf("#game-status", "Finished.")).isEqualTo("good");
    }

    @Test
    void aGameIsKeptWhenTheCameraOrAVideoIsOpenedAfterIt() throws Exception {
        followFirstMove();
        browser.click("#stop");
        browser.await("#game-status", "Finished.");

        openVideo("second.mp4", scenes(Position.START, "d2d4"));
        awaitMoves("1. d4");
        browser.click("#camera");
        browser.until("document.querySelector('#records').length === 3");

        browser.click("#records :nth-child(3)");
        awaitMoves("1. e4");
        browser.click("#records :nth-child(2)");
        awaitMoves("1. d4");
    }

    @Test
    void theSameGameGoesOnAfterARestartWithTheMovesMadeMeanwhile() throws Exception {
        followFirstMove();

        served.stop();
        show(SCENES.get(2));
        assertThat(toneOf("#game-status", "does not answer")).isEqualTo("bad");
        look("camera-server-away");
        served.start();
        awaitMoves("1. e4 e5");
        show(SCENES.get(3));
        awaitMoves("1. e4 e5 2. Nf3");

        browser.click("#stop");
        assertThat(toneOf("#game-status", "Finished.")).isEqualTo("good");
        assertThat(Pgn.read(saved("#save-pgn", "game.pgn")))
                .extracting(Game::moves)
                .containsExactly(Drawn.OPENING.moves());
    }

    @Test
    void aMoveIsReplacedWhileTheCameraGoesOnAndNoUndoTakesBackLaterOnes() {
        List<Placement> knights = scenes(Position.START, "e2e4", "e7e5 g1f3 d7d6", "b1c3");
        followFirstMove();
        show(knights.get(2));
        browser.await("#moves", "2. Nf3");
        boolean eFirst = browser.text("#moves [value='2']").equals("e5");

        browser.click("#moves [value='2']");
        browser.click("#replace [value=" + (eFirst ? "d7d6" : "e7e5") + "]");
        browser.click("#position-tab");
        show(knights.get(3));

        awaitMoves(eFirst ? "1. e4 d6 2. Nf3 e5 3. Nc3" : "1. e4 e5 2. Nf3 d6 3. Nc3");
        browser.click("#game-tab");
        browser.click("#stop");
        browser.until("!document.querySelector('#go-on').hidden");
        assertThat(browser.isEnabled("#undo-game")).isFalse();
    }

    @Test
    void aLostRequestAndALostAnswerChangeNothing() {
        followFirstMove();

        browser.script("""
                const send = fetch;
                window.frames_ = 0;
                window.fetch = (url, options) => !url.includes('track/frame') || ++frames_ > 2 ? send(url, options)
                    : (frames_ === 1 ? Promise.resolve() : send(url, options)).then(() => Promise.reject(new TypeError()));""");
        show(SCENES.get(2));

        awaitMoves("1. e4 e5");
        assertThat((Long) browser.script("return frames_")).isGreaterThan(2);
        browser.await("#game-status", "Following the game.");
    }

    @Test
    void aHungServerIsNotCalledFollowing() throws Exception {
        followFirstMove();

        eyes.hold(image -> true);
        show(SCENES.get(2));

        assertThat(toneOf("#game-status", "does not answer")).isEqualTo("bad");
        eyes.release();
        awaitMoves("1. e4 e5");
    }

    @Test
    void aLostCameraIsNotCalledFinished() throws Exception {
        followFirstMove();

        browser.script("Object.defineProperty(stream.getTracks()[0], 'muted', {value: true})");
        assertThat(toneOf("#game-status", "The camera gives no picture")).isEqualTo("bad");
        browser.script("stream.getTracks().forEach(track => track.stop())");

        assertThat(toneOf("#game-status", "The camera was lost")).isEqualTo("bad");
        awaitMoves("1. e4");
        look("camera-lost");
    }

    @Test
    void theBrowsersOwnCameraIsOpenedAndReleased() {
        browser.click("#camera");
        browser.await("#game-status", "No board in view.");

        browser.click("#stop");

        assertThat(toneOf("#game-status", "No move was seen.")).isEqualTo("doubt");
        assertThat(browser.script("return document.querySelector('#video').srcObject.active"))
                .isEqualTo(false);
    }

    @Test
    void theCamerasErrorsNameTheCauseAndTheRemedy() {
        Map.of(
                        "NotAllowedError",
                        "Allow it in the browser's settings",
                        "NotFoundError",
                        "No camera was found. Plug one in",
                        "NotReadableError",
                        "Close any other program")
                .forEach((name, words) -> {
                    browser.script(
                            "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('raw', arguments[0]))",
                            name);
                    browser.click("#camera");
                    assertThat(toneOf("#game-status", words)).isEqualTo("bad");
                });
    }
}
