package org.dolanan.product;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A running {@code serve}, with its links. */
final class Served implements AutoCloseable {
    final List<String> links;
    final String watch;
    final Path save;
    final Path errors;
    final Process process;

    Served(Product product, String... arguments) throws IOException {
        save = product.home().resolve("served.dolanan");
        errors = product.home().resolve("serve.txt");
        process = product.command(
                        Stream.concat(Stream.of("serve", "--json", "--save", save.toString()), Stream.of(arguments))
                                .toArray(String[]::new))
                .redirectError(errors.toFile())
                .start();
        String line = process.inputReader().readLine();
        assertThat(line).as(Files.readString(errors)).isNotNull();
        JsonObject first = JsonParser.parseString(line).getAsJsonObject();
        links = first.getAsJsonArray("links").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
        watch = first.get("watch").getAsString();
    }

    JsonObject saved() {
        try {
            return JsonParser.parseString(Files.readString(save)).getAsJsonObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void until(String what, Callable<Boolean> condition) throws Exception {
        for (long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
                !condition.call();
                Workbench.pause(20)) {
            assertThat(deadline - System.nanoTime()).as(what).isPositive();
        }
    }

    void awaitMoves(String moves) throws Exception {
        until("the moves " + moves, () -> saved().get("moves").getAsString().equals(moves));
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        assertThat(Files.readString(errors)).doesNotContain("\tat ");
    }
}
