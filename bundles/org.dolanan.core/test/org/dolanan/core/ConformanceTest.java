package org.dolanan.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.dolanan.api.rules.Rules;
import org.dolanan.api.rules.Step;
import org.dolanan.api.rules.Traits;
import org.dolanan.api.scene.Action;
import org.dolanan.api.scene.Color;
import org.dolanan.api.scene.Node;
import org.dolanan.api.scene.Scene;
import org.dolanan.api.text.Text;
import org.dolanan.testkit.Breach;
import org.dolanan.testkit.Conformance;
import org.junit.jupiter.api.Test;

/** Each contract is broken in turn, to see the check fail. */
class ConformanceTest extends HostFixture {
    @SuppressWarnings("unchecked")
    private Rules<Integer, Integer> broken(String method, Function<Object[], Object> instead) {
        Rules<Integer, Integer> sound = host.catalog().ruleset("race").rules();
        return (Rules<Integer, Integer>) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Rules.class},
                (proxy, called, arguments) ->
                        called.getName().equals(method) ? instead.apply(arguments) : called.invoke(sound, arguments));
    }

    private void assertBreach(String words, String method, Function<Object[], Object> instead) {
        assertThatThrownBy(
                        () -> Conformance.of(broken(method, instead)).games(2).check())
                .isInstanceOf(Breach.class)
                .hasMessageContaining(words);
    }

    @Test
    void soundRulesPass() {
        assertThat(Conformance.of(broken("", arguments -> null)).check()).isGreaterThanOrEqualTo(40);
    }

    @Test
    void eachBrokenContractIsNamed() {
        AtomicInteger calls = new AtomicInteger();
        assertBreach("It threw java.lang.ArithmeticException", "apply", arguments -> 1 / (arguments.length - 2));
        assertBreach("not over but has no move", "moves", arguments -> List.of());
        assertBreach(
                "steps does not end where apply does", "steps", arguments -> List.of(Step.of("stay", arguments[0])));
        assertBreach("disguise changes the legal moves", "disguise", arguments -> 100);
        assertBreach(
                "let disguise replace them",
                "traits",
                arguments -> Traits.players(2).withChance());
        assertBreach("same seed and moves give another game", "start", arguments -> calls.incrementAndGet() % 2);
        assertBreach("seeds are lost", "violation", arguments -> Optional.of(Text.literal("seeds are lost")));
    }

    @Test
    void aRendererMustOfferEveryMove() {
        Node one = Node.circle(5, Color.WHITE)
                .keyed("one")
                .labelled(Text.literal("One"))
                .doing(Action.play("1"));
        assertThatThrownBy(() -> Conformance.of(broken("", arguments -> null))
                        .withRenderer(view -> Scene.of(9, 9, List.of(one)))
                        .check())
                .hasMessageContaining("does not offer the legal move +2");
    }
}
