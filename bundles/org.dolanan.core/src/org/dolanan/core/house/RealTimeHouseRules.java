package org.dolanan.core.house;

import java.util.List;
import org.dolanan.api.rules.Button;
import org.dolanan.api.rules.Input;
import org.dolanan.api.rules.RealTimeRules;

/** A real-time game's rules under a {@link House}. */
final class RealTimeHouseRules extends HouseRules<Input> implements RealTimeRules<Object> {
    private final RealTimeRules<Object> live;

    RealTimeHouseRules(RealTimeRules<Object> live, House house) {
        super(live, house, null);
        this.live = live;
    }

    @Override
    public int ticksPerSecond() {
        return live.ticksPerSecond();
    }

    @Override
    public List<Button> buttons() {
        return live.buttons();
    }

    @Override
    public List<String> sounds(Object before, Object after) {
        return live.sounds(gameState(before), gameState(after));
    }
}
