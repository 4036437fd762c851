package org.dolanan.workbench.dialog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.dolanan.api.option.Option;
import org.dolanan.api.text.BadInputException;
import org.dolanan.api.text.Text;
import org.dolanan.core.Host;
import org.dolanan.core.NewGames;
import org.dolanan.core.catalog.Catalog;
import org.dolanan.core.catalog.GameEntry;
import org.dolanan.core.catalog.Ruleset;
import org.dolanan.core.match.GameInProgress;
import org.dolanan.core.match.Match;
import org.dolanan.core.player.ComputerSpec;
import org.dolanan.core.text.Words;
import org.dolanan.core.variant.Where;
import org.dolanan.workbench.canvas.Theme;
import org.dolanan.workbench.work.LatestQuery;
import org.dolanan.workbench.work.UiJobs;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Starts a game: who plays and who starts, and one step further in the deal, the position and the rules' options. */
public final class NewGameDialog extends FormDialog {
    private final Host host;
    private final UiJobs jobs;
    private final Theme theme;
    private final GameInProgress model;
    private final Consumer<GameInProgress> start;
    private Supplier<Supplier<GameInProgress>> request = () -> () -> {
        throw new BadInputException(Words.of("new.wait"));
    };

    /** The form begins with the rules and players of a model game. */
    public NewGameDialog(
            Shell parent, Host host, UiJobs jobs, Theme theme, GameInProgress model, Consumer<GameInProgress> start) {
        super(parent, Words.of("new"));
        this.host = host;
        this.jobs = jobs;
        this.theme = theme;
        this.model = model;
        this.start = start;
    }

    @Override
    protected void fill(Composite grid) {
        Catalog catalog = host.catalog();
        Map<String, Text> names = variantNames(catalog);
        names.putIfAbsent(model.ruleset().variant(), model.ruleset().title());
        List<Composite> details = new ArrayList<>();
        LatestQuery loader = new LatestQuery(jobs, grid);
        NewGames games = new NewGames(host);
        Fields.choice(
                grid,
                Words.of("new.variant"),
                List.copyOf(names.keySet()),
                id -> names.getOrDefault(id, Text.empty()),
                model.ruleset().variant(),
                id -> loader.ask(
                        () -> id.equals(model.ruleset().variant())
                                ? model
                                : games.start(games.ruleset(catalog.variant(id), Map.of()), 1),
                        game -> {
                            fillDetails(details.get(0), game);
                            complain(Text.empty());
                            grow();
                        },
                        this::complain));
        details.add(Fields.grid(grid));
        fillDetails(details.get(0), model);
    }

    static Map<String, Text> variantNames(Catalog catalog) {
        Map<String, Text> names = new LinkedHashMap<>();
        for (GameEntry game : catalog.games()) {
            catalog.variants(game)
                    .forEach(variant ->
                            names.put(variant.id(), Text.join(" · ", List.of(game.name(), variant.name()))));
        }
        return names;
    }

    private void fillDetails(Composite outer, GameInProgress like) {
        Fields.clear(outer);
        Ruleset base = like.ruleset();
        GameInProgress listed = StarterChoice.listed(like.withPlayers(like.storedPlayers()));
        List<Runnable> renamed = new ArrayList<>();
        SeatsForm seats = new SeatsForm(outer, host.catalog(), listed, () -> renamed.forEach(Runnable::run));
        StarterChoice starter = new StarterChoice(outer, host.catalog(), like);
        renamed.add(() -> starter.show(listed.withPlayers(seats.players()).withNames(seats.names())));
        renamed.forEach(Runnable::run);
        Composite grid = Fields.folded(outer, Words.of("new.more"), this::grow);
        org.eclipse.swt.widgets.Text seed = Fields.text(grid, Words.of("new.seed"), "");
        seed.setMessage(Words.of("new.seed.blank").toString());
        org.eclipse.swt.widgets.Text position = Fields.text(grid, Words.of("new.position"), "");
        position.setMessage(Words.of("new.position.blank").toString());
        List<Option<?>> declared =
                base.declared().stream().filter(option -> !option.isPersonal()).toList();
        if (!declared.isEmpty()) {
            Fields.heading(grid, Words.of("new.options"));
        }
        LatestQuery resolver = new LatestQuery(jobs, seed);
        Map<String, Object> edited = new LinkedHashMap<>(base.options().resolved());
        List<OptionsForm> form = new ArrayList<>();
        form.add(new OptionsForm(
                grid,
                declared,
                base.options().resolved(),
                new OptionEditors(host, jobs, theme, base.game()),
                (key, value) -> {
                    edited.put(key, value);
                    Map<String, Object> values = new LinkedHashMap<>(edited);
                    resolver.ask(
                            () -> new NewGames(host).start(resolve(base, values), 1),
                            changed -> {
                                seats.show(changed);
                                renamed.forEach(Runnable::run);
                                form.get(0).hide(changed.ruleset().idleOptions());
                                complain(Text.empty());
                                reflow();
                            },
                            this::complain);
                }));
        OptionsForm options = form.get(0);
        options.hide(base.idleOptions());
        request = () -> {
            Map<String, Object> values = new LinkedHashMap<>(base.options().resolved());
            values.putAll(options.changes());
            String seedText = seed.getText().strip();
            String positionText = position.getText();
            GameInProgress seated =
                    StarterChoice.turned(listed.withPlayers(seats.players()).withNames(seats.names()), starter.place());
            return () -> begin(base, values, seedText, positionText, seated);
        };
    }

    private Ruleset resolve(Ruleset base, Map<String, Object> values) {
        if (values.equals(base.options().resolved())) {
            return base;
        }
        return host.catalog()
                .ruleset(
                        base.game(),
                        base.variant(),
                        base.name(),
                        values,
                        Where.in(Words.of("new.options").toString()));
    }

    private GameInProgress begin(
            Ruleset base, Map<String, Object> values, String seed, String position, GameInProgress chosen) {
        if (!seed.matches("(-?\\d{1,18})?")) {
            throw new BadInputException(Words.of("new.seed.wrong", seed));
        }
        Ruleset ruleset = resolve(base, values);
        NewGames games = new NewGames(host);
        long dice = seed.isEmpty() ? Match.freshSeed() : Long.parseLong(seed);
        GameInProgress usual = games.start(ruleset, dice);
        GameInProgress seated = chosen.players().size() == ruleset.traits().players()
                ? usual.withPlayers(chosen.players()).withNames(chosen.names())
                : usual;
        seated.players().stream()
                .filter(id -> !id.equals(GameInProgress.HUMAN))
                .forEach(id -> ComputerSpec.named(id, host.catalog(), ruleset));
        GameInProgress game = games.again(seated, dice, position);
        games.remember(game);
        return game;
    }

    @Override
    protected void okPressed() {
        jobs.run(
                request.get(),
                game -> {
                    if (isOpen()) {
                        close();
                        start.accept(game);
                    }
                },
                this::complain);
    }
}
