package org.dolanan.core;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.text.Text;
import org.dolanan.core.catalog.Projects;
import org.dolanan.core.fault.Guard;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.Frame;
import org.dolanan.core.present.GameDisplay;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.present.Viewport;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.store.Home;
import org.dolanan.core.store.Log;
import org.dolanan.testkit.TablePalette;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Games on a screen that only remembers what it is shown. No game here has a thread, and no test waits. */
abstract class SessionFixture implements GameDisplay {
    final FakeScheduler time = new FakeScheduler();
    final List<Frame> frames = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();
    final List<String> troubles = new ArrayList<>();
    final List<String> sounds = new ArrayList<>();
    final List<String> requests = new ArrayList<>();
    double speed;
    Host host;
    LiveGame live;

    @TempDir
    Path home;

    @BeforeEach
    void openHost() {
        Home folder = new Home(home);
        host = Host.open(
                folder,
                problems -> Projects.declarations(Path.of("test/race"), Path.of("test/laps")),
                Guard.onCallingThread(new Log(folder.log()), time::now));
    }

    @AfterEach
    void closeHost() throws IOException {
        Race.ON_APPLY.set(() -> {});
        host.close();
    }

    void open(String variant, String... players) {
        open(GameInProgress.of(Match.start(host.catalog().ruleset(variant), 7), List.of(players)));
    }

    void open(GameInProgress game) {
        live = new LiveGame(host, time, game, autosave(), new Viewport(800, 600, TablePalette.LIGHT, speed), this);
        live.setVisible(true);
        time.pass(0);
    }

    Path autosave() {
        return home.resolve("auto.dolanan");
    }

    void click(String key) {
        live.view().input().activate(key);
        time.pass(0);
    }

    void tell(Consumer<GameSession> command) {
        live.tell(command);
        time.pass(0);
    }

    void play(String... moves) {
        tell(session -> session.play(List.of(moves)));
    }

    List<String> moves() {
        return live.current().match().moves();
    }

    Frame frame() {
        return frames.get(frames.size() - 1);
    }

    /** All that a frame shows or says. */
    static String words(Frame frame) {
        return frame.spoken() + " "
                + frame.scene().allNodes().stream()
                        .map(node -> node.figure() instanceof Figure.Words words
                                ? words.text().toString()
                                : "")
                        .collect(Collectors.joining(" "));
    }

    @Override
    public void show(Frame frame) {
        frames.add(frame);
    }

    @Override
    public void changed(Snapshot snapshot) {}

    @Override
    public void remark(Text words) {
        remarks.add(words.toString());
    }

    @Override
    public void trouble(Text words) {
        troubles.add(words.toString());
    }

    @Override
    public void sound(String name) {
        sounds.add(name);
    }

    @Override
    public void request(String what) {
        requests.add(what);
    }
}
