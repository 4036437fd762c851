package org.dolanan.workbench.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.scene.Node;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.catalog.RuleText;
import org.dolanan.core.lesson.Exercise;
import org.dolanan.core.lesson.LessonInCourse;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.present.KeyMap;
import org.dolanan.core.present.LiveGame;
import org.dolanan.core.present.Playback;
import org.dolanan.core.present.SceneInput;
import org.dolanan.core.present.Snapshot;
import org.dolanan.core.session.GameSession;
import org.dolanan.core.text.Words;
import org.dolanan.workbench.canvas.SceneCanvas;
import org.dolanan.workbench.canvas.Theme;

/** Decides what is drawn over and around a board, and does what its buttons say. UI thread only. */
final class BoardOverlay implements SceneInput {
    private static final int REMARK_MILLIS = 3500;
    private static final int FADE_MILLIS = 180;

    /** What is shown, how much room it takes, and the node that gets the keyboard. */
    private record Layout(List<Node> nodes, SceneCanvas.Margins margins, boolean modal, String first) {}

    private final BoardPart board;
    private final Host host;
    private final Theme theme;
    private final BoardOwner owner;
    private final Optional<LessonInCourse> lesson;
    private final Runnable forgetRemark = () -> remark(Text.empty());
    private Optional<Match> settledOn = Optional.empty();
    private Optional<Match> shown = Optional.empty();
    private Optional<StageMap> map = Optional.empty();
    private Optional<RuleText.Difference> difference = Optional.empty();
    private Text presence = Text.empty();
    private Text remark = Text.empty();
    private String hovered = "";
    private String focused = "";
    private boolean resultDismissed;
    private boolean hinted;

    BoardOverlay(BoardPart board, Host host, Theme theme, BoardOwner owner, Optional<LessonInCourse> lesson) {
        this.board = board;
        this.host = host;
        this.theme = theme;
        this.owner = owner;
        this.lesson = lesson;
    }

    void remark(Text words) {
        SceneCanvas canvas = board.canvas();
        remark = words;
        if (!canvas.control().isDisposed() && !words.isEmpty()) {
            canvas.announce(words);
            canvas.control().getDisplay().timerExec(REMARK_MILLIS, forgetRemark);
        }
        update();
    }

    void setMap(Optional<StageMap> wanted) {
        map = wanted;
        update();
    }

    void setDifference(Optional<RuleText.Difference> found) {
        difference = found;
        update();
    }

    void setPresence(Text words) {
        presence = words;
        update();
    }

    void settled(Optional<Match> match) {
        settledOn = match;
        update();
    }

    /** A lesson says its hint in words too. */
    void hintAsked() {
        hinted = true;
        update();
    }

    void gameChanged() {
        if (!shown.equals(Optional.of(board.snapshot().match()))) {
            shown = Optional.of(board.snapshot().match());
            resultDismissed = false;
            remark = Text.empty();
        }
        update();
    }

    /** The top and bottom margins that the board has during play. */
    int usualMargins() {
        return Footer.HEIGHT + banner().map(found -> found.height(overlays())).orElse(0);
    }

    private boolean isSettled() {
        return settledOn.equals(Optional.of(board.snapshot().match()));
    }

    private boolean showsResult() {
        return board.snapshot().match().status().isOver()
                && isSettled()
                && !resultDismissed
                && lesson.isEmpty()
                && map.isEmpty()
                && board.snapshot().standing().proposal().isEmpty();
    }

    private Overlays overlays() {
        return new Overlays(theme, board.canvas().area(), hovered);
    }

    private Optional<LessonBanner> banner() {
        Exercise.Verdict verdict = board.snapshot()
                .standing()
                .lesson()
                .filter(any -> isSettled() || board.snapshot().game().ruleset().isRealTime())
                .orElse(Exercise.Verdict.OPEN);
        return lesson.map(
                place -> new LessonBanner(place, LessonInCourse.done(host.settings(), place.entry()), verdict, hinted));
    }

    void update() {
        SceneCanvas canvas = board.canvas();
        if (canvas.control().isDisposed()) {
            return;
        }
        Layout layout = layout(board.snapshot(), overlays());
        List<Node> nodes = new ArrayList<>(layout.nodes());
        nodes.addAll(overlays().remark(remark, layout.margins().top()));
        canvas.overlay(nodes, layout.margins(), layout.modal(), theme.speed() > 0 && showsResult() ? FADE_MILLIS : 0);
        if (!layout.first().equals(focused)) {
            focused = layout.first();
            // A last frantic Space in a real-time game must not start the next one.
            if (!showsResult() || !board.snapshot().game().ruleset().isRealTime()) {
                canvas.focusOn(focused);
            }
            if (showsResult()) {
                canvas.announce(board.snapshot().verdict());
            }
            banner().map(LessonBanner::status).ifPresent(canvas::announce);
        }
    }

    private Layout layout(Snapshot now, Overlays overlays) {
        if (showsResult()) {
            ResultCard card = new ResultCard(
                    overlays,
                    now,
                    board.canvas().scene(),
                    owner.isPlayPage() && !now.game().ruleset().isRealTime());
            return new Layout(
                    List.of(card.node()),
                    card.margins(),
                    true,
                    ResultCard.first(now).key());
        }
        Optional<LessonBanner> banner = banner();
        SceneCanvas.Margins margins = new SceneCanvas.Margins(usualMargins() - Footer.HEIGHT, 0, Footer.HEIGHT);
        List<Node> nodes =
                new ArrayList<>(banner.map(found -> found.nodes(overlays)).orElse(List.of()));
        Optional<Playback.Hold> summary =
                now.playback().hold().filter(hold -> !hold.heading().isEmpty());
        if (map.isPresent()) {
            return new Layout(
                    overlays.map(map.get()),
                    margins,
                    true,
                    StageMap.STAGE + map.get().current());
        } else if (summary.isPresent()) {
            return new Layout(overlays.summary(summary.get(), now.names()), margins, true, OverlayButton.GO_ON.key());
        } else if (now.awaited().isPresent() && settledOn.isPresent()) {
            return new Layout(overlays.cover(now.names().get(now.awaited().getAsInt())), margins, true, "");
        } else if (now.paused() && !now.isInPast() && banner.isEmpty()) {
            return new Layout(
                    overlays.paused(KeyMap.of(host.settings(), now.game().ruleset()), owner.isPlayPage()),
                    margins,
                    true,
                    OverlayButton.RESUME.key());
        }
        Footer footer = Footer.of(now, isSettled())
                .or(() -> banner.map(found -> found.verdict() == Exercise.Verdict.OPEN && now.paused()
                        ? Footer.asking(Text.empty(), OverlayButton.RESUME, OverlayButton.RETRY, OverlayButton.SKIP)
                        : found.footer()))
                .orElseGet(() -> idleFooter(now));
        nodes.addAll(footer.nodes(overlays));
        nodes.addAll(
                now.playback().countdown() > 0
                        ? overlays.countdown(now.playback().countdown())
                        : List.of());
        return new Layout(
                nodes, margins, false, footer.urgent() ? footer.buttons().get(0).key() : "");
    }

    private Footer idleFooter(Snapshot now) {
        if (now.match().status().isOver() && isSettled()) {
            return Footer.saying(now.verdict(), OverlayButton.RESULT);
        }
        if (!presence.isEmpty()) {
            return Footer.saying(presence, OverlayButton.INVITATION);
        }
        return difference
                .filter(any -> owner.isPlayPage())
                .map(found -> Footer.saying(
                        Words.of("difference", found.parent(), Text.join(" ", found.sentences())), OverlayButton.RULES))
                .orElseGet(() -> Footer.saying(now.standing()
                        .tally()
                        .map(tally -> tally.text(now.names()))
                        .orElse(Text.empty())));
    }

    @Override
    public void activate(String key) {
        if (key.startsWith(StageMap.STAGE)) {
            playStage(Integer.parseInt(key.substring(StageMap.STAGE.length())));
        } else if (key.startsWith(LessonBanner.LESSON)) {
            owner.learn(lesson.orElseThrow().entry(), Integer.parseInt(key.substring(LessonBanner.LESSON.length())));
        } else if (key.equals(StageMap.CLOSE)) {
            setMap(Optional.empty());
        } else {
            OverlayButton.of(key).ifPresent(this::press);
        }
    }

    private void press(OverlayButton button) {
        LiveGame live = board.live();
        switch (button) {
            case AGAIN, SAME_SEED -> owner.again(button == OverlayButton.SAME_SEED);
            case REPLAY -> live.setMode(GameSession.Mode.REPLAY);
            case FINISH -> live.setMode(GameSession.Mode.FINISH);
            case NEXT_STAGE ->
                playStage(
                        board.snapshot().game().ruleset().stage().orElseThrow().number() + 1);
            case MAP -> board.showMap();
            case RESUME -> live.setPaused(false);
            case UNCOVER -> live.view().uncover();
            case PLAY_ON -> playOn();
            case LATEST -> live.tell(session -> session.goTo(session.match().length()));
            case GO_ON, NEXT_STEP -> live.view().proceed();
            case STEP_THROUGH, RUN_THROUGH -> live.view().stepThrough(button == OverlayButton.STEP_THROUGH);
            case AGREE, REFUSE, WITHDRAW -> live.view().answer(button == OverlayButton.AGREE);
            case HINT -> board.hint();
            case RETRY -> lesson.ifPresent(place -> owner.learn(place.entry(), place.number()));
            case SKIP, NEXT_LESSON, PLAY_GAME ->
                lesson.ifPresent(place -> owner.learn(place.entry(), place.number() + 1));
            case REVIEW, RULES, KEYS, INVITATION -> owner.command(button.name().toLowerCase(Locale.ROOT));
            default -> {
                resultDismissed = button == OverlayButton.DISMISS;
                update();
            }
        }
    }

    /** A finished game stays as it is, and a copy goes on. */
    private void playOn() {
        GameInProgress game = board.snapshot().game();
        if (board.snapshot().standing().finished().isPresent() && owner.isPlayPage()) {
            board.live().tell(session -> {
                GameInProgress copy = game.with(game.match().withoutRedo())
                        .withPlayers(game.storedPlayers())
                        .helped();
                board.onUi(() -> owner.open(copy));
            });
        } else {
            board.live().tell(GameSession::playOn);
        }
    }

    private void playStage(int number) {
        Snapshot now = board.snapshot();
        if (number == now.game().ruleset().stage().orElseThrow().number()
                && !now.match().status().isOver()) {
            setMap(Optional.empty());
        } else {
            owner.playStage(number);
        }
    }

    @Override
    public void hover(String key) {
        hovered = key;
        update();
    }

    @Override
    public boolean keyDown(String key) {
        if ((showsResult() || map.isPresent()) && key.equals(Keys.ESCAPE)) {
            activate(map.isPresent() ? StageMap.CLOSE : OverlayButton.DISMISS.key());
        }

        return showsResult()
                && key.equals(Keys.SPACE)
                && board.snapshot().game().ruleset().isRealTime();
    }
}
