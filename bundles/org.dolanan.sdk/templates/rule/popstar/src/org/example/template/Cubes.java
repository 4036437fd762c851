package org.example.template;

import java.util.List;
import org.dolanan.api.option.Part;
import org.dolanan.api.option.Settings;
import org.dolanan.api.text.Text;
import org.dolanan.game.popstar.part.Scoring;

/** Scoring that makes one huge group worth any wait. */
public final class Cubes implements Part<Scoring>, Scoring {
    @Override
    public Scoring create(Settings settings) {
        return this;
    }

    @Override
    public long group(int size) {
        return (long) size * size * size;
    }

    @Override
    public List<Text> describe() {
        return List.of(Text.literal("A group scores the cube of its size."));
    }
}
