package org.dolanan.game.dakon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import org.dolanan.api.rules.Keys;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Figure;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Renderer;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.scene.TextStyle;
import org.dolanan.core.scene.Geometry;
import org.dolanan.game.dakon.internal.boat.BoatRenderer;
import org.dolanan.game.dakon.state.NodeKeys;
import org.dolanan.game.dakon.state.Position;
import org.dolanan.game.dakon.state.Ring;
import org.dolanan.testkit.Conformance;
import org.dolanan.testkit.FixedView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The boat in the room that a phone has for it. */
class UprightBoatTest {
    private static final double WIDTH = 360;
    private static final double HEIGHT = 470;

    private final BoatRenderer boat = new BoatRenderer();

    private static FixedView<Position, Integer> phone(Play play) {
        return FixedView.of(play.rules(), play.position()).withSize(WIDTH, HEIGHT);
    }

    private static Node node(Scene scene, String key) {
        return scene.allNodes().stream()
                .filter(node -> node.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    private static double pixelsPerUnit(Scene scene) {
        return Math.min(WIDTH / scene.width(), HEIGHT / scene.height());
    }

    /** Asserts that shapes, pictures and the room that words may take lie in the scene. */
    private static void assertInside(Scene scene, List<Node> nodes, AffineTransform parent) {
        for (Node node : nodes) {
            AffineTransform place = new AffineTransform(parent);
            place.translate(node.x(), node.y());
            place.rotate(Math.toRadians(node.degrees()));
            place.scale(node.scale(), node.scale());
            assertInside(
                    scene, node.figure() instanceof Figure.Baked baked ? baked.children() : node.children(), place);
            Rectangle2D box = place.createTransformedShape(box(node.figure())).getBounds2D();
            assertThat(box.getMinX() >= 0
                            && box.getMinY() >= 0
                            && box.getMaxX() <= scene.width()
                            && box.getMaxY() <= scene.height())
                    .as("%s at %s", node.key(), box)
                    .isTrue();
        }
    }

    private static Rectangle2D box(Figure figure) {
        if (figure instanceof Figure.Shape shape) {
            return Geometry.path(shape.outline()).getBounds2D();
        }
        if (figure instanceof Figure.Words words) {
            TextStyle style = words.style();
            double width = style.width() > 0
                    ? style.width()
                    : 0.7 * style.size() * words.text().toString().length();
            double height = 1.2 * style.size() * style.lines();
            return new Rectangle2D.Double(
                    style.align() == TextStyle.Align.START ? 0 : -width / 2, -height / 2, width, height);
        }
        return new Rectangle2D.Double();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "congkak",
                "oware heading=by-choice either-row=true",
                "kalah pits=1",
                "kalah pits=16 direction=clockwise",
                "oware pits=9 rounds=2 refill=territory"
            })
    void itConformsAndStaysInItsScene(String variant) {
        String[] words = variant.split(" ");
        Rules<Position, Integer> rules =
                Play.of(words[0], Arrays.copyOfRange(words, 1, words.length)).rules();
        int[] drawn = {0};
        Renderer<Position, Integer> onPhone = view -> {
            Scene scene = boat.draw(((FixedView<Position, Integer>) view)
                    .withSize(WIDTH, HEIGHT)
                    .granting(Action.PLAYERS));
            if (!view.isThumbnail() && drawn[0]++ % 5 == 0) {
                assertThat(scene.height()).isGreaterThan(scene.width());
                assertInside(scene, scene.nodes(), new AffineTransform());
            }
            return scene;
        };
        assertThat(Conformance.of(rules).withRenderer(onPhone).games(1).check()).isPositive();
        assertThat(drawn[0]).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theViewersRowIsOnTheRightAndRunsUpToTheStore(int seat) {
        Play play = Play.of("adil");
        Ring ring = play.position().ring();
        Scene scene = boat.draw(phone(play).withSeat(seat));
        Node first = node(scene, NodeKeys.cell(ring.cell(seat, 1)));
        Node last = node(scene, NodeKeys.cell(ring.cell(seat, 7)));
        Node store = node(scene, NodeKeys.cell(ring.store(seat)));
        assertThat(first.x()).isEqualTo(last.x()).isGreaterThan(store.x());
        assertThat(last.y()).isLessThan(first.y()).isGreaterThan(store.y());
        assertThat(node(scene, "player:" + seat).y()).isLessThan(last.y());
    }

    @Test
    void sevenPitsAreEachFortyPixelsWide() {
        Scene scene = boat.draw(phone(Play.of("adil")));
        assertThat(box(node(scene, "cell:0").figure()).getWidth() * pixelsPerUnit(scene))
                .isGreaterThanOrEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 9, 16})
    void countsAndCaptionsAreTwelvePixelsHigh(int pits) {
        Scene scene =
                boat.draw(phone(Play.of("kalah", "pits=" + pits, "seeds=20")).withHovered("cell:0"));
        assertThat(scene.nodes().stream()
                        .map(Node::figure)
                        .filter(Figure.Words.class::isInstance)
                        .map(Figure.Words.class::cast))
                .filteredOn(words -> words.text().toString().matches("20|Pit 1 .*"))
                .hasSize(2 * pits + 1)
                .allMatch(words -> words.style().size() * pixelsPerUnit(scene) >= 12);
    }

    @Test
    void aPitThatSowsEitherWayGoesUpOrDown() {
        FixedView<Position, Integer> view =
                phone(Play.of("oware", "heading=by-choice")).withSelected("cell:2");
        Scene scene = boat.draw(view);
        Node up = node(scene, "arrow:2:forwards");
        Node down = node(scene, "arrow:2:backwards");
        assertThat(node(scene, "cell:2").y()).isStrictlyBetween(up.y(), down.y());
        assertThat(up.label()).hasToString("Sow upwards: Near pit 3");
        assertThat(down.label()).hasToString("Sow downwards: Near pit 3");
        assertThat(scene.keys())
                .containsEntry(Keys.UP, List.of("3"))
                .containsEntry(Keys.DOWN, List.of("3b"))
                .doesNotContainKeys(Keys.LEFT, Keys.RIGHT);
    }

    @Test
    void thumbnailsAndNearlySquareRoomsKeepTheWideBoat() {
        FixedView<Position, Integer> view = phone(Play.of("adil"));
        assertThat(List.of(boat.draw(view.asThumbnail()), boat.draw(view.withSize(500, 550))))
                .allMatch(scene -> scene.width() > scene.height());
    }
}
